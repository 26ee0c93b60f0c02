import type { Chooser } from "@parlour/bots";
import { chooserOf } from "@parlour/bots/internal";
import { loadModuleBot } from "./load-bot.ts";
import type { BotService } from "./module-bot.ts";
import { findGame } from "../find-game.ts";
import { answerCalls } from "../threads/answer-calls.ts";
import { chooseFromData } from "../turn-data.ts";

/** By seat. Only the latest game's are kept. */
const seated: { readonly chooserId: number; readonly chooser: Chooser }[] = [];

answerCalls<BotService>({
  load: async ({ game, bot }) => (await loadModuleBot(await findGame(game), bot)).name,

  async choose({ chooserId, turn, ...question }) {
    const { seat } = turn;
    const game = await findGame(question.game);
    if (seated[seat]?.chooserId !== chooserId)
      seated[seat] = { chooserId, chooser: chooserOf(await loadModuleBot(game, question.bot)) };
    return chooseFromData(game, seated[seat].chooser, turn);
  },
});
