import { randomMove } from "@parlour/core";
import { withEveryPick } from "../contract/picks.ts";
import { evenPolicy, withReply } from "../contract/policy.ts";
import type { Turn, UniversalStrategy } from "../contract/strategy.ts";

/** Plays any legal move, each as likely as the next. */
export const random: UniversalStrategy = {
  name: "random",
  choose: /* @__PURE__ */ withReply<UniversalStrategy["choose"]>(
    (turn) => randomMove(turn, turn.random),
    (turn: Turn) => evenPolicy(withEveryPick(turn.moves, turn.pick)),
  ),
};
