import { at, type Rules, type State } from "../../authoring.ts";
import { raiseRange, toCall, type RaiseRange } from "./cardroom/betting.ts";
import { isMidHand } from "./cardroom/cardroom.ts";
import { holdemOptions, minBetOf } from "./cardroom/options.ts";
import { areTwo, askedToRebuy, isReady } from "./cardroom/players.ts";
import { imagine } from "./imagine.ts";
import { raiseMove, type HoldemMove } from "./notation.ts";
import { outcomeOf, payoffsOf } from "./results.ts";
import { seating } from "./seating.ts";
import type { Holdem } from "./types.ts";
import { inUnits, viewOf } from "./view.ts";

export const rules: Rules<Holdem> = {
  id: "holdem",
  options: holdemOptions,
  seats: ({ players }) => players,
  toMove: ({ value, context }) => context.toMove ?? (value === "rebuying" ? askedToRebuy(context) : null),
  moves,
  amount({ context }) {
    const range = raiseRange(context);
    return range && { move: "raise", ...range };
  },
  unlistedMoves: ["fold"],
  lateMoves: ["check", "fold", "decline"],
  botMoves: ["rebuy"],
  seating,
  view: viewOf,
  isOpenMove: () => true,
  outcome: ({ context }) => outcomeOf(context),
  payoffRange({ stacks, rebuys, decimals }, seat) {
    const own = at(stacks, seat) * (1 + rebuys);
    const others = stacks.reduce((sum, chips) => sum + chips) * (1 + rebuys) - own;
    return [-own / 10 ** decimals, others / 10 ** decimals];
  },
  forfeitPayoffs: ({ context }, seat) => payoffsOf(context, seat),
  payoffsSoFar: ({ context: room }) => (isMidHand(room) ? null : payoffsOf(room)),
  round: ({ context }) => context.hand,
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
function moves({ value, context: room }: State<Holdem>): readonly HoldemMove[] {
  if (room.toMove === null) {
    if (value === "rebuying") return ["rebuy", "decline"];
    return areTwo(room, isReady) ? ["deal"] : [];
  }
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
