import type { Chooser } from "@parlour/bots";
import { chooserOf, Foul, turnFor } from "@parlour/bots/internal";
import { Random } from "@parlour/core";
import { quoted } from "@parlour/core/internal";
import { loadModuleBot } from "./load-bot.ts";
import type { BotService } from "./module-bot.ts";
import { findGame } from "../find-game.ts";
import { failIfNeverSettled } from "../threads/owners.ts";
import { answerCalls } from "../threads/answer-calls.ts";
import { breathe } from "../../terminal/interrupt.ts";

/** By seat. Only the latest game's are kept. */
const seated: { readonly chooserId: number; readonly chooser: Chooser }[] = [];

answerCalls<BotService>({
  load: async ({ game, bot }) => (await loadModuleBot(await findGame(game), bot)).name,

  async choose({ chooserId, seat, view, moves, amount = null, ...question }) {
    const game = await findGame(question.game);
    if (seated[seat]?.chooserId !== chooserId)
      seated[seat] = { chooserId, chooser: chooserOf(await loadModuleBot(game, question.bot)) };
    // Its constructor is private, and takes the words that toJSON() gives.
    const random = Reflect.construct(Random, question.random) as Random;
    const turn = turnFor(game, { moves, amount, view: () => view }, seat, random, breathe);
    const answer: unknown = await failIfNeverSettled(
      Promise.resolve(seated[seat].chooser.choose(turn)),
      new Foul("It never answered."),
    );
    // Anything else might not survive the crossing.
    if (typeof answer === "string") return answer;
    throw new Foul(`It answered ${quoted(answer)}, which is not a legal move.`);
  },
});
