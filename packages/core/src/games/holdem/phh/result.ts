import { at, type Said } from "../../../authoring.ts";
import { byPosition, placeOf, type Cardroom, type Pot } from "../cardroom/cardroom.ts";
import { isKnown } from "../cardroom/cards.ts";
import { forcedBetAt } from "../cardroom/dealing.ts";
import { potsOf, winningsOf } from "../cardroom/pots.ts";
import { paidOut, rivalsFor } from "../cardroom/recorded-result.ts";
import { inUnits } from "../view.ts";
import type { Fields } from "./fields.ts";
import { notePhrases } from "./phrases.ts";
import { sum } from "./setup.ts";

interface Result {
  /** In chips, if the history pays otherwise than the rules, or where they can't say. */
  readonly winnings?: readonly number[];
  readonly notes: readonly Said[];
}

/** What a field says that each seat took from the pots. */
interface Claim {
  readonly field: string;
  readonly winnings: readonly number[];
}

/** Compares what a history says was won with `room`, where its actions have been played by the rules. */
export function resultOf(fields: Fields, room: Cardroom, names: readonly string[]): Result {
  if (room.toMove !== null) return { notes: [notePhrases.say("stopsEarly")] };
  const isDecided = room.pot === 0;
  const pots = isDecided ? room.awarded : potsOf(room);
  const claims = claimsIn(fields, room);
  const { winnings } = claims.find((claim) => paidOut(pots, claim.winnings)) ?? {};
  if (!winnings) {
    const misfits = [...new Set(claims.map(({ field }) => field))].map((field) =>
      notePhrases.say("misfit", field),
    );
    return { notes: isDecided ? misfits : [...misfits, whyUnknown(room, pots, names)] };
  }

  const byRules = winningsOf(room);
  if (winnings.join() === byRules.join()) return { notes: [] };
  const units = (chips: number): number => inUnits(room, chips);
  const [paid, pot] = [sum(winnings), sum(pots.map(({ chips }) => chips))];
  const isOnlyRaked = winnings.every(
    (chips, seat) => chips <= at(byRules, seat) && chips > 0 === at(byRules, seat) > 0,
  );
  const notes: Said[] = [];
  if (isDecided && !isOnlyRaked)
    notes.push(notePhrases.say("overruled", winnings.map(units), byRules.map(units)));
  if (paid < pot) notes.push(notePhrases.say("rake", units(paid), units(pot), units(pot - paid)));
  return { winnings, notes };
}

/** The most trusted first. One that pays nobody is left out, since many histories write 0 where they don't know. */
function claimsIn({ finishing_stacks: stacks, winnings }: Fields, room: Cardroom): Claim[] {
  const { decimals, recorded } = room.options;
  // A result that was worked out in floating point may be a little off.
  const inChips = (amount = 0): number => Math.round(amount * 10 ** decimals);
  const byRules = winningsOf(room);
  const left = room.places.map(({ chips, seat }) => chips - at(byRules, seat));
  const claims: Claim[] = [];
  if (stacks?.length === left.length && stacks.every(Number.isFinite) && !recorded?.unknownStacks) {
    claims.push({
      field: "finishing_stacks",
      winnings: left.map((chips, seat) => inChips(stacks[seat]) - chips),
    });
  }
  if (winnings?.length === left.length) {
    const won = winnings.map((amount) => inChips(amount));
    // Some rooms count the bet that nobody matched, which has gone back already.
    const net = won.map((chips, seat) => Math.max(0, chips - unmatchedBy(room, seat, at(left, seat))));
    claims.push({ field: "winnings", winnings: won }, { field: "winnings", winnings: net });
  }
  return claims.filter((claim) => claim.winnings.some((chips) => chips > 0));
}

/** What a seat took back, from what it paid and the chips that it had `left` before the pots were awarded. */
function unmatchedBy(room: Cardroom, seat: number, left: number): number {
  const { chipsAtDeal, ante } = placeOf(room, seat);
  const paid = sum(room.history.filter((action) => action.seat === seat).map((action) => action.paid));
  const blind = Math.min(
    chipsAtDeal - ante,
    forcedBetAt(room, byPosition(room).indexOf(placeOf(room, seat))),
  );
  return left - (chipsAtDeal - ante - blind - paid);
}

function whyUnknown(room: Cardroom, pots: readonly Pot[], names: readonly string[]): Said {
  const unshown = rivalsFor(room, pots).filter((seat) => !placeOf(room, seat).cards.every(isKnown));
  return unshown.length > 0
    ? notePhrases.say(
        "notShown",
        unshown.map((seat) => at(names, seat)),
      )
    : notePhrases.say("noBoard");
}
