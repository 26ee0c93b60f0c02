import type { Strategy } from "@parlour/bots";
import { checkStrategy, Foul, gradeIn, SmallGame } from "@parlour/bots/internal";
import { ParlourError, type Game } from "@parlour/core";
import { findBot } from "../runners/find-bot.ts";
import { findGame } from "../runners/find-game.ts";
import { loadModule } from "../runners/modules/load.ts";
import { closePrograms } from "../runners/programs/open-programs.ts";
import { answerCalls } from "../runners/threads/answer-calls.ts";
import { failIfNeverSettled, onBehalfOf } from "../runners/threads/owners.ts";
import { locationOf } from "../terminal/error-location.ts";
import { DecisionLog } from "./decision-log.ts";
import type { GradePlan, GradeService } from "./grading.ts";

// A thread serves one plan, so the game's tree is built once for all its bots.
let built: SmallGame | undefined;

async function build({ game, options }: GradePlan): Promise<SmallGame> {
  return (built ??= new SmallGame(await findGame(game), options));
}

/** The module's own strategy, with nothing around it, since a grade must see whether it has a memory or a policy. */
async function openModule(game: Game, path: string): Promise<Strategy> {
  return checkStrategy(game, (await loadModule(path)).default);
}

answerCalls<GradeService>({
  async build(plan) {
    await build(plan);
  },

  async grade({ plan, source, label, decisionLog }) {
    const game = await build(plan);
    const { options, samples, seed, moveTime } = plan;
    const bot = await findBot(game.walker.game, source, "bots", { openModule, moveTime, label, options });
    const log = new DecisionLog(decisionLog);
    let questions = 0;
    const watch = (isThinking: boolean): void => {
      if (isThinking) log.beginDecision(++questions);
      else log.endDecision(0);
    };
    try {
      const grading = onBehalfOf(label, () => gradeIn(game, bot, { samples, seed, watch }, label));
      return await failIfNeverSettled(grading, new Foul("It never answered."));
    } catch (error) {
      if (error instanceof ParlourError && error.code === "bad-bot")
        throw new Foul(error.message + locationOf(error.cause));
      if (error instanceof ParlourError || error instanceof Foul) throw error;
      throw new Foul(`It threw an error outside any move: ${String(error)}${locationOf(error)}`);
    } finally {
      await closePrograms();
    }
  },
});
