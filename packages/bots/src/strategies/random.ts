import { randomMove } from "@parlour/core";
import type { UniversalStrategy } from "../contract/strategy.ts";

/** Plays any legal move, each as likely as the next. */
export const random: UniversalStrategy = {
  name: "random",
  choose: (turn) => randomMove(turn, turn.random),
};
