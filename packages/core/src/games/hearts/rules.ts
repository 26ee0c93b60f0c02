import { codesOf, range, type Outcome, type Rules, type State } from "../../authoring.ts";
import { ALL_POINTS } from "./cards.ts";
import { imagine } from "./imagine.ts";
import { heartsOptions, SEATS } from "./options.ts";
import { CARDS_PASSED } from "./passing.ts";
import { handOf, leadersOf, limitIsReached } from "./table.ts";
import { seatToPlay } from "./tricks.ts";
import type { Hearts } from "./types.ts";
import { viewOf } from "./view.ts";

/** The furthest that one hand can move a seat from the mean, which a moon does. */
const WIDEST_SWING = ALL_POINTS - ALL_POINTS / SEATS;

export const rules: Rules<Hearts> = {
  id: "hearts",
  options: heartsOptions,
  seats: () => SEATS,
  // #region turns
  toMove({ value, context: { trick, passes } }) {
    if (trick) return seatToPlay(trick);
    return value === "passing" ? passes.length : null;
  },
  waitingFor: ({ value, context }) =>
    value === "passing" ? range(SEATS).slice(context.passes.length) : null,
  moves({ value, context: table }) {
    if (table.trick) return codesOf(table.playable);
    return value === "passing" ? [] : ["deal"];
  },
  pick: ({ value, context: table }) =>
    value === "passing"
      ? { move: "pass", from: codesOf(handOf(table, table.passes.length).cards), count: CARDS_PASSED }
      : null,
  // #endregion
  startsBare: true,
  view: viewOf,
  isOpenMove: (move) => !move.startsWith("pass"),
  openRecord: true,
  outcome,
  matchScore: "wins",
  payoffRange: ({ hands }) => [-WIDEST_SWING * hands, WIDEST_SWING * hands],
  // The seat takes every point that is left in the game, and shoots no moon.
  forfeitPayoffs({ value, context: { options, handNumber, points } }, seat) {
    const handsLeft = options.hands - handNumber + (value === "ready" ? 0 : 1);
    return payoffsOf(points.map((total, other) => total + (other === seat ? ALL_POINTS * handsLeft : 0)));
  },
  payoffsSoFar: ({ value, context }) => (value === "ready" ? payoffsOf(context.points) : null),
  payoffRate: { unit: "points per hand", divisor: ({ context }) => context.handNumber },
  imagine,
  // Whoever took back a card would play on knowing the others'.
  undoable: false,
  length: { unit: "hands", of: ({ context }) => context.handNumber },
  tallies: ({ context }) => ({ moons: context.moons }),
};

function outcome({ context: table }: State<Hearts>): Outcome {
  const reason = limitIsReached(table) ? "points-reached" : "hands-played";
  return { winners: leadersOf(table), reason, payoffs: payoffsOf(table.points) };
}

/** Each seat's points below the table's mean. */
function payoffsOf(points: readonly number[]): number[] {
  const mean = points.reduce((sum, total) => sum + total) / SEATS;
  return points.map((total) => mean - total);
}
