import type { Chooser, Strategy, Turn } from "@parlour/bots";
import { chooserOf, Foul, isPromised } from "@parlour/bots/internal";
import { overran } from "../runners/move-time.ts";
import { MoveNumbers } from "./move-numbers.ts";
import type { DecisionLog } from "./decision-log.ts";

/** How long one bot has thought, over how many decisions. */
export interface Thinking {
  decisions: number;
  milliseconds: number;
}

/** Times the bots' decisions, holds them to the limit, and notes them in a decision log. */
export class MoveTimer {
  /** Which game of the experiment is being played. */
  gameIndex = 0;
  readonly #moveTime: number;
  readonly #decisionLog: DecisionLog | undefined;

  constructor(moveTime: number | undefined, decisionLog: DecisionLog | undefined) {
    this.#moveTime = moveTime ?? Infinity;
    this.#decisionLog = decisionLog;
  }

  /** The same bot, watched. Its time is added to `thinking`. */
  over(bot: Strategy, thinking: Thinking): Strategy {
    const create = (): Chooser => {
      let chooser: Chooser | undefined;
      // A bot's create() is part of its first decision, since that can loop for ever too.
      return {
        choose: (turn) => this.#time(turn, thinking, () => (chooser ??= chooserOf(bot)).choose(turn)),
      };
    };
    const { name, attend } = bot;
    if (!attend) return { name, create };
    return {
      name,
      create,
      attend: async (start) => {
        const { choose, leave } = await attend(start);
        return { choose: (turn) => this.#time(turn, thinking, () => choose(turn)), leave };
      },
    };
  }

  #time(
    turn: Turn,
    thinking: Thinking,
    choose: () => ReturnType<Chooser["choose"]>,
  ): string | Promise<string> {
    const numbers = this.#decisionLog && new MoveNumbers(turn);
    const began = performance.now();
    const stop = (move: string): string => {
      const taken = performance.now() - began;
      this.#decisionLog?.endDecision(numbers?.numberOf(move) ?? -1);
      thinking.decisions++;
      thinking.milliseconds += taken;
      if (taken > this.#moveTime) throw new Foul(overran(this.#moveTime));
      return move;
    };
    const fail = (error: unknown): never => {
      stop("");
      throw error;
    };
    this.#decisionLog?.beginDecision(this.gameIndex);
    let answer;
    try {
      answer = choose();
    } catch (error) {
      return fail(error);
    }
    return isPromised(answer) ? Promise.resolve(answer).then(stop, fail) : stop(answer);
  }
}
