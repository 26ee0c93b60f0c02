import { at, type Seat } from "../../../authoring.ts";
import { placeOf, type Cardroom, type Pot } from "./cardroom.ts";
import { isKnown } from "./cards.ts";

// How a hand from a history ends, where cards may be missing and the room may have paid otherwise than the rules.

export function hasMucked({ options }: Cardroom, seat: Seat): boolean {
  return options.recorded?.mucked?.includes(seat) ?? false;
}

/** The seats that would have to be compared to award these pots. */
export function rivalsFor(room: Cardroom, pots: readonly Pot[]): Seat[] {
  // Every contender for a side pot is one for the main pot.
  const rivals = pots[0]?.contenders.filter((seat) => !hasMucked(room, seat)) ?? [];
  return rivals.length > 1 ? rivals : [];
}

export function doCardsDecide(room: Cardroom, pots: readonly Pot[]): boolean {
  return rivalsFor(room, pots).every((seat) => [...placeOf(room, seat).cards, ...room.runout].every(isKnown));
}

/**
 * The pots, shared so that each seat takes its winnings. What is left of them is rake. Null if the winnings can't have
 * come from these pots: a seat takes more than it played for, or nobody takes a pot.
 */
export function paidOut(pots: readonly Pot[], winnings: readonly number[] | undefined): Pot[] | null {
  if (!winnings || winnings.some((chips) => chips < 0)) return null;
  const due = [...winnings];
  // The last side pot goes first, since its contenders can also be paid from all the others.
  const paid = pots.toReversed().map((pot): Pot => {
    const owed = pot.contenders.filter((seat) => at(due, seat) > 0);
    const winners = owed.length > 0 ? owed : pot.contenders.filter((seat) => at(winnings, seat) > 0);
    const shares = evenly(
      pot.chips,
      winners.map((seat) => at(due, seat)),
    );
    winners.forEach((seat, index) => (due[seat] = at(due, seat) - at(shares, index)));
    return { ...pot, winners, shares };
  });
  const fits = due.every((chips) => chips === 0) && paid.every(({ winners }) => winners.length > 0);
  return fits ? paid.reverse() : null;
}

/** Shares chips as evenly as can be, with nobody getting more than their limit. */
function evenly(chips: number, limits: readonly number[]): number[] {
  const shares = limits.map(() => 0);
  const lowestFirst = [...limits.entries()].sort(([, one], [, other]) => one - other);
  let left = chips;
  lowestFirst.forEach(([index, limit], served) => {
    left -= shares[index] = Math.min(limit, Math.floor(left / (limits.length - served)));
  });
  return shares;
}
