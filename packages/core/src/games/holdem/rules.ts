import { at } from "../../basics/lists.ts";
import type { Outcome, Rules, State } from "../../engine/definition/types.ts";
import { potRaise, raiseRange, toCall } from "./cardroom/betting.ts";
import type { Cardroom } from "./cardroom/cardroom.ts";
import { bigBlindOf, holdemOptions } from "./cardroom/options.ts";
import { stacksAfterForfeit } from "./cardroom/pots.ts";
import { imagine } from "./imagine.ts";
import { raiseMove, type HoldemMove } from "./notation.ts";
import type { Holdem } from "./types.ts";
import { inUnits, viewOf } from "./view.ts";

const DEAL: readonly HoldemMove[] = Object.freeze(["deal"]);
const CHECK: readonly HoldemMove[] = Object.freeze(["check"]);
const CALL_OR_FOLD: readonly HoldemMove[] = Object.freeze(["call", "fold"]);

export const rules: Rules<Holdem> = {
  id: "holdem",
  options: holdemOptions,
  seats: ({ players }) => players,
  toMove: ({ context }) => context.toMove,
  moves,
  amount({ context }) {
    const range = raiseRange(context);
    return range && { move: "raise", ...range };
  },
  unlistedMoves: ["fold"],
  lateMoves: ["check", "fold"],
  view: viewOf,
  outcome,
  forfeitPayoffs: ({ context }, seat) => payoffsOf(context, stacksAfterForfeit(context, seat)),
  payoffsSoFar: ({ context: room }) =>
    room.toMove === null
      ? payoffsOf(
          room,
          room.places.map(({ chips }) => chips),
        )
      : null,
  payoffRate: {
    unit: "big blinds per 100 hands",
    divisor: ({ context }) => (inUnits(context, bigBlindOf(context.options)) * context.hand) / 100,
  },
  imagine,
  // Whoever took back a call would play on knowing the cards.
  undoable: false,
  tallies: ({ context }) => ({ hands: context.hand }),
};

/** The raises listed are the least, half the pot, the pot and all in, where they are legal and differ. */
function moves({ context: room }: State<Holdem>): readonly HoldemMove[] {
  if (room.toMove === null) return DEAL;
  const owes = toCall(room) > 0;
  const range = raiseRange(room);
  if (!range) return owes ? CALL_OR_FOLD : CHECK;
  const { min, max } = range;
  const [half, pot] = [potRaise(room, 0.5), potRaise(room, 1)];
  // Most often all four differ, and a list that is written out whole is much the quickest to make.
  if (min < half && pot < max) {
    const [least, all] = [raiseMove(min), raiseMove(max)];
    return owes
      ? ["call", "fold", least, raiseMove(half), raiseMove(pot), all]
      : ["check", least, raiseMove(half), raiseMove(pot), all];
  }
  const totals = [min, half, pot, max].filter(
    (total, index, all) => total >= min && total <= max && all.indexOf(total) === index,
  );
  return [...(owes ? CALL_OR_FOLD : CHECK), ...totals.map(raiseMove)];
}

function outcome({ context: room }: State<Holdem>): Outcome {
  const stacks = room.places.map(({ chips }) => chips);
  const payoffs = payoffsOf(room, stacks);
  const most = Math.max(...payoffs);
  return {
    winners: payoffs.flatMap((payoff, seat) => (payoff === most && most > 0 ? seat : [])),
    reason: stacks.filter((chips) => chips > 0).length === 1 ? "last-standing" : "hands-played",
    payoffs,
  };
}

function payoffsOf(room: Cardroom, stacks: readonly number[]): number[] {
  return stacks.map((chips, seat) => inUnits(room, chips - at(room.options.stacks, seat)));
}
