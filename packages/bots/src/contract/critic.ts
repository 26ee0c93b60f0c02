import type { GameTypes, Said } from "@parlour/core";
import { adviceFrom } from "./hint.ts";
import type { Strategy, Turn } from "./strategy.ts";

/** A bot may vary among moves that it holds equal, so it is asked this often before it is taken to disagree. */
const TIMES_ASKED = 8;

export interface Objection {
  readonly better: string;
  /** A sentence each. */
  readonly reasons: readonly Said[];
}

/** Says what would have been better than `played`, if anything. It sees what the seat saw, and has no hindsight. */
export type Critic<T extends GameTypes> = (
  played: T["move"],
  turn: Turn<T>,
) => Objection | null | Promise<Objection | null>;

/** Objects to a move that `adviser` never makes there. Another amount for the same move is no objection. */
export function opinionOf<T extends GameTypes>(adviser: Strategy<T>): Critic<T> {
  return async (played, turn) => {
    const withoutAmount = (move: string): string =>
      turn.amount && move.startsWith(`${turn.amount.move} `) ? turn.amount.move : move;
    let objection: Objection | null = null;
    for (let asked = 0; asked < TIMES_ASKED; asked++) {
      const { move: better, reason } = await adviceFrom(adviser, turn);
      if (withoutAmount(better) === withoutAmount(played)) return null;
      objection ??= { better, reasons: [reason] };
    }
    return objection;
  };
}
