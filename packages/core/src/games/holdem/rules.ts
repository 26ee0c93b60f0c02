import { at, type Outcome, type Rules, type State } from "../../authoring.ts";
import { raiseRange, toCall, type RaiseRange } from "./cardroom/betting.ts";
import type { Cardroom } from "./cardroom/cardroom.ts";
import { holdemOptions, minBetOf } from "./cardroom/options.ts";
import { stacksAfterForfeit } from "./cardroom/pots.ts";
import { imagine } from "./imagine.ts";
import { raiseMove, type HoldemMove } from "./notation.ts";
import type { Holdem } from "./types.ts";
import { inUnits, viewOf } from "./view.ts";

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
  startsBare: true,
  view: viewOf,
  isOpenMove: () => true,
  outcome,
  payoffRange({ stacks, decimals }, seat) {
    const own = at(stacks, seat);
    const others = stacks.reduce((sum, chips) => sum + chips) - own;
    return [-own / 10 ** decimals, others / 10 ** decimals];
  },
  forfeitPayoffs: ({ context }, seat) => payoffsOf(context, stacksAfterForfeit(context, seat)),
  payoffsSoFar: ({ context: room }) =>
    room.toMove === null && room.pot === 0
      ? payoffsOf(
          room,
          room.places.map(({ chips }) => chips),
        )
      : null,
  payoffRate: {
    unit: "big blinds per 100 hands",
    divisor: ({ context }) => (inUnits(context, minBetOf(context.options)) * context.hand) / 100,
  },
  imagine,
  // Whoever took back a call would play on knowing the cards.
  undoable: false,
  tallies: ({ context }) => ({ hands: context.hand }),
};

/** The raises listed are the least, half the pot, the pot and all in, where they are legal and differ. */
function moves({ context: room }: State<Holdem>): readonly HoldemMove[] {
  if (room.toMove === null) return ["deal"];
  const owed = toCall(room);
  const owes = owed > 0;
  const range = raiseRange(room);
  if (!range) return withoutRaising(owes);
  const potOnceCalled = room.pot + owed;
  const half = room.price + (potOnceCalled - (potOnceCalled % 2)) / 2;
  const pot = room.price + potOnceCalled;
  if (half <= range.min || pot >= range.max)
    return [...withoutRaising(owes), ...raisesWithin(range, half, pot)];
  // Most often all four differ, and a list that is written out whole is much the quickest to make.
  const least = raiseMove(range.min);
  const small = raiseMove(half);
  const large = raiseMove(pot);
  const all = raiseMove(range.max);
  return owes ? ["call", "fold", least, small, large, all] : ["check", least, small, large, all];
}

function withoutRaising(owes: boolean): HoldemMove[] {
  return owes ? ["call", "fold"] : ["check"];
}

function raisesWithin({ min, max }: RaiseRange, half: number, pot: number): HoldemMove[] {
  return [min, half, pot, max]
    .filter((total, index, all) => total >= min && total <= max && all.indexOf(total) === index)
    .map(raiseMove);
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
