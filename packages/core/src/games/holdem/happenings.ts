import { at, type Seat, type SeatChange, type Step, type Words } from "../../authoring.ts";
import { scaleAt } from "./cardroom/blinds.ts";
import {
  byPosition,
  firstPosition,
  isDealtIn,
  isIn,
  isMidHand,
  placeOf,
  type Cardroom,
  type Street,
} from "./cardroom/cardroom.ts";
import { codeOf, isKnown } from "./cardroom/cards.ts";
import { askedToRebuy } from "./cardroom/players.ts";
import { handOf, shownBy } from "./cardroom/pots.ts";
import type { Holdem, HoldemHappening } from "./types.ts";
import { actionView, inUnits, potView } from "./view.ts";

const BLINDS = ["small-blind", "big-blind"] as const;

export const happenings: Words<Holdem>["happenings"] = {
  beginHand: ({ after }) => begun(after),
  postAntes: ({ after }) => antes(after),
  postBlinds: ({ after }) =>
    byPosition(after).flatMap(({ seat, bet, chips }, position) => {
      const kind = after.options.recorded?.posts?.[position]
        ? "post"
        : (BLINDS[position + firstPosition(after)] ?? "straddle");
      return bet > 0 ? { type: "posted", seat, kind, chips: inUnits(after, bet), isAllIn: chips === 0 } : [];
    }),
  dealCards: ({ after }) =>
    after.places.flatMap(({ seat, cards }) =>
      cards.some(isKnown) ? { type: "dealt", onlyFor: seat, cards: cards.map(codeOf) } : [],
    ),
  fold: acted,
  check: acted,
  call: acted,
  raise: acted,
  gatherBets: ({ before, after }) =>
    after.places.flatMap(({ seat, chips }) => {
      const returned = chips - at(before.places, seat).chips;
      return returned > 0 ? { type: "returned", seat, chips: inUnits(after, returned) } : [];
    }),
  dealFlop: turnedUp("flop"),
  dealTurn: turnedUp("turn"),
  dealRiver: turnedUp("river"),
  showHands: ({ after }) =>
    after.places.filter(isIn).map((place) => ({
      type: "shown",
      seat: place.seat,
      cards: shownBy(after, place).map(codeOf),
      ranking: handOf(after, place)?.ranking ?? null,
    })),
  awardPots: ({ after }) => [...awards(after), ...knockedOut(after)],
  rebuy: ({ before }) => [seatChanged(before, "rebuy", askedToRebuy(before) ?? -1)],
  decline: ({ before }) => [seatChanged(before, "decline", askedToRebuy(before) ?? -1)],
  changeTable(step) {
    const { before, after, event } = step;
    if (event.type !== "table" || event.change === "open") return [];
    if (event.change === "end") return isMidHand(after) ? [{ type: "last-hand" }] : [];
    const hasFolded = after.history.length > before.history.length;
    return [...(hasFolded ? acted(step) : []), seatChanged(after, event.change, event.seat)];
  },
};

function begun(room: Cardroom): HoldemHappening[] {
  const { hand, button, scale, options } = room;
  const blinds = options.blinds.flatMap((blind) => (blind > 0 ? inUnits(room, blind * scale) : []));
  return [
    { type: "hand-begun", hand, button, ...(!isDealtIn(placeOf(room, button)) && { isDead: true }) },
    ...(scale > scaleAt(options, hand - 1) ? [{ type: "doubled", blinds } as const] : []),
  ];
}

function seatChanged(room: Cardroom, change: SeatChange, seat: Seat): HoldemHappening {
  return { type: "seat-changed", seat, change, chips: inUnits(room, at(room.options.stacks, seat)) };
}

/** Antes that are all alike are one happening, so that a full table's don't take ten sentences. */
function antes(room: Cardroom): HoldemHappening[] {
  const dealt = byPosition(room);
  const { ante: first } = at(dealt, 0);
  // The blinds have been posted too by now, so a seat went all in on its ante only if that was all it had.
  if (first > 0 && dealt.every(({ ante, chipsAtDeal }) => ante === first && ante < chipsAtDeal)) {
    return [{ type: "antes", seats: dealt.map(({ seat }) => seat), chips: inUnits(room, first) }];
  }
  return dealt.flatMap(({ seat, ante, chipsAtDeal }) =>
    ante > 0
      ? { type: "posted", seat, kind: "ante", chips: inUnits(room, ante), isAllIn: ante === chipsAtDeal }
      : [],
  );
}

function acted({ before, after }: Step<Holdem>): HoldemHappening[] {
  return [{ type: "acted", ...actionView(after, at(after.history, before.history.length)) }];
}

function turnedUp(street: Exclude<Street, "preflop">): (step: Step<Holdem>) => HoldemHappening[] {
  return ({ before, after }) => {
    const cards = after.runout.slice(before.boardSize, after.boardSize).map(codeOf);
    return [{ type: "street", street, cards, pot: inUnits(after, after.pot) }];
  };
}

function awards(room: Cardroom): HoldemHappening[] {
  return room.awarded.map((pot, number, { length }) => ({
    type: "awarded",
    number,
    of: length,
    ...potView(room, pot),
  }));
}

function knockedOut({ places }: Cardroom): HoldemHappening[] {
  return places.flatMap((place) =>
    isIn(place) && place.chips === 0 ? { type: "out", seat: place.seat } : [],
  );
}
