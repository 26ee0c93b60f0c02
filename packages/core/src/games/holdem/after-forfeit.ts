import { at, range, type Outcome } from "../../authoring.ts";
import { shareOut } from "./cardroom/pots.ts";
import { inChips } from "./sizing.ts";
import type { HoldemView } from "./view.ts";

/**
 * A forfeit stops the chart wherever it stands. This gives the table as the forfeit is paid: the hand is called off, and
 * the others share all that the seat had or could have bought. Any other view is given back as it is.
 */
export function afterForfeit(view: HoldemView, outcome: Outcome | null): HoldemView {
  if (outcome?.reason !== "forfeit") return view;
  const { button, seating, boughtIn, nets, rebuysLeft, options } = view;
  const seats = range(seating.length);
  const loser = seats.find((seat) => !outcome.winners.includes(seat)) ?? 0;
  const chipsOf = (seat: number): number => inChips(view, at(boughtIn, seat) + at(nets, seat));
  const heirs = seats
    .map((place) => (button + 1 + place) % seats.length)
    .filter((seat) => seat !== loser && seating[seat] !== "empty" && seating[seat] !== "left");
  const shares = shareOut(chipsOf(loser) + at(rebuysLeft, loser) * at(options.stacks, loser), heirs.length);
  const stacks = seats.map((seat) =>
    heirs.includes(seat) ? (chipsOf(seat) + at(shares, heirs.indexOf(seat))) / 10 ** options.decimals : 0,
  );
  const none = seats.map(() => false);
  return {
    ...view,
    stacks,
    bets: seats.map(() => 0),
    pot: 0,
    pots: [],
    toMove: null,
    showdown: null,
    allIn: none,
    folded: none,
    inHand: view.inHand.map((isIn, seat) => isIn && seat !== loser),
  };
}
