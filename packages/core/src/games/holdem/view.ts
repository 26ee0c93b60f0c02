import type { StateValueFrom } from "xstate";
import {
  at,
  deciderOf,
  type Decider,
  type PokerHand,
  type Ranking,
  type Seat,
  type State,
} from "../../authoring.ts";
import { raiseRange, toCall, type RaiseRange } from "./cardroom/betting.ts";
import { nextDoubling } from "./cardroom/blinds.ts";
import {
  byPosition,
  firstPosition,
  isDealtIn,
  placeOf,
  isIn,
  streetOf,
  type Action,
  type Cardroom,
  type Place,
  type Pot,
  type Street,
} from "./cardroom/cardroom.ts";
import { codeOf, isKnown, type DealtCard } from "./cardroom/cards.ts";
import type { HoldemOptions } from "./cardroom/options.ts";
import { chipsOf } from "./cardroom/players.ts";
import type { Player } from "./cardroom/position.ts";
import { handOf, potsOf, shownBy } from "./cardroom/pots.ts";
import type { Recorded } from "./cardroom/recorded.ts";
import type { machine } from "./machine.ts";

type Phase = StateValueFrom<typeof machine>;

const EARLY_POSITIONS = ["SB", "BB", "UTG", "UTG+1", "UTG+2", "UTG+3"] as const;
const LATE_POSITIONS = ["BTN", "CO", "HJ", "LJ"] as const;

type TablePosition = (typeof EARLY_POSITIONS)[number] | (typeof LATE_POSITIONS)[number];

export interface PotView extends Pot {
  /** Why the winning hand beat the next best hand shown, or null if it beat none. */
  readonly decider: Decider | null;
}

/** Between hands, it shows how the last one ended. Lists of numbers and flags are by seat. */
export interface HoldemView {
  /** The name of the current state in the game's chart. */
  readonly phase: Phase;
  /** The seat whose view this is, or null for a spectator. */
  readonly viewer: Seat | null;
  /** The number of this hand, counting from 1. */
  readonly hand: number;
  /** The street that the hand has reached, or null before the first deal. */
  readonly street: Street | null;
  /** The seat with the button. With a dead button, this seat or the small blind may not have been dealt in. */
  readonly button: Seat;
  /** The seat of the small blind. */
  readonly smallBlind: Seat;
  /** The seat of the big blind. */
  readonly bigBlind: Seat;
  /** The sizes of this hand's blinds, small blind first. `options` has the first hand's. */
  readonly blinds: readonly number[];
  /** The number of the next hand whose blinds and antes are doubled, or null if there is none. */
  readonly doublesAt: number | null;
  /** Whether the game has been set to end after this hand. */
  readonly isEnding: boolean;
  /** Each seat's status for the next hand. */
  readonly seating: readonly (Player["status"] | "empty")[];
  /** The chips that each seat's latest player has bought: the first stack, and every rebuy. */
  readonly boughtIn: readonly number[];
  /** How many more times each seat's latest player may rebuy. */
  readonly rebuysLeft: readonly number[];
  /** Each seat's chips minus the chips that it bought, ignoring any hand in progress. */
  readonly nets: readonly number[];
  /** Each seat's position, or null if it wasn't dealt in. With two seats, the button is also the small blind. */
  readonly positions: readonly (TablePosition | null)[];
  /** Each seat's chips, not counting those in the pot. */
  readonly stacks: readonly number[];
  /** Each seat's chips before this hand's antes and blinds, plus any bought since. */
  readonly stacksAtDeal: readonly number[];
  /** The ante that each seat paid in this hand. */
  readonly antes: readonly number[];
  /** What each seat has bet on this street. */
  readonly bets: readonly number[];
  /** All the chips in the pot, including this street's bets. */
  readonly pot: number;
  /** The main pot and the side pots, without this street's bets. */
  readonly pots: readonly PotView[];
  /** The shared cards that have been dealt. */
  readonly board: readonly string[];
  /** Each seat's two cards, or null if the viewer can't see them. "??" is a card that nobody knows. */
  readonly hole: readonly (readonly string[] | null)[];
  /** Whether each seat was dealt in and hasn't folded. */
  readonly inHand: readonly boolean[];
  /** Whether each seat has folded. */
  readonly folded: readonly boolean[];
  /** Whether each seat is all in. */
  readonly allIn: readonly boolean[];
  /** The seat to move, or null if nobody has a decision to make. */
  readonly toMove: Seat | null;
  /** The total that a seat must bet on this street to stay in. */
  readonly price: number;
  /** The least that a full raise must add to `price`. */
  readonly leastRaise: number;
  /** What a call would cost the seat to move. It is never more than that seat's stack. */
  readonly toCall: number;
  /** The totals that the seat to move may raise to. */
  readonly raise: RaiseRange | null;
  /** The decisions made in this hand, in order. */
  readonly history: readonly (Omit<Action, "isOutOfTurn"> & { readonly move: string })[];
  /** After a showdown, each seat's hand, or null for a seat that showed none. Otherwise null. */
  readonly showdown: readonly (Ranking | null)[] | null;
  /** The options, without the fixed cards and a history's ending, which are secrets. They are in chips, whatever `decimals` is. */
  readonly options: Omit<HoldemOptions, "deal" | "board" | "deals" | "position">;
}

/** An amount as it is shown: in chips, unless the option `decimals` makes them cents. */
export function inUnits({ options }: Cardroom, chips: number): number {
  return options.decimals === 0 ? chips : chips / 10 ** options.decimals;
}

export function viewOf(
  { value, context: room }: State<{ phase: Phase; context: Cardroom }>,
  viewer: Seat | null,
): HoldemView {
  const { places, isShown } = room;
  const { players, stacks, blinds, antes, hands, doubleEvery, rebuys, button, decimals, recorded } =
    room.options;
  const latest = places.map(({ seat }) => room.players.findLast((player) => player.seat === seat));
  const units = (chips: number): number => inUnits(room, chips);
  const seenOf = (place: Place): readonly DealtCard[] | null => {
    if (place.seat === viewer && place.status !== "out" && !place.isHidden) return place.cards;
    return isShown && isIn(place) ? shownBy(room, place) : null;
  };
  const range = raiseRange(room);
  return {
    phase: value,
    viewer,
    hand: Math.max(1, room.hand),
    street: room.hand > 0 ? streetOf(room) : null,
    button: room.button,
    smallBlind: room.smallBlind,
    bigBlind: room.bigBlind,
    blinds: blinds.map((blind) => units(blind * room.scale)),
    doublesAt: nextDoubling(room),
    isEnding: room.isEnding,
    seating: latest.map((player) => player?.status ?? "empty"),
    boughtIn: latest.map((player) => units(player?.boughtIn ?? 0)),
    rebuysLeft: latest.map((player) => player?.rebuysLeft ?? 0),
    nets: latest.map((player) => (player ? units(chipsOf(room, player) - player.boughtIn) : 0)),
    positions: positionsOf(room),
    stacks: places.map(({ chips }) => units(chips)),
    stacksAtDeal: places.map(({ chipsAtDeal }) => units(chipsAtDeal)),
    antes: places.map(({ ante }) => units(ante)),
    bets: places.map(({ bet }) => units(bet)),
    pot: units(room.pot),
    pots: (room.pot > 0 ? potsOf(room) : room.awarded).map((pot) => potView(room, pot)),
    board: room.runout.slice(0, room.boardSize).map(codeOf),
    hole: places.map((place) => seenOf(place)?.map(codeOf) ?? null),
    inHand: places.map(isIn),
    folded: places.map(({ status }) => status === "folded"),
    allIn: places.map((place) => room.pot > 0 && isIn(place) && place.chips === 0),
    toMove: room.toMove,
    price: units(room.price),
    leastRaise: units(room.leastRaise),
    toCall: units(toCall(room)),
    raise: range && { min: units(range.min), max: units(range.max) },
    history: room.history.map((action) => Object.assign(actionView(room, action), { move: moveOf(action) })),
    showdown: isShown
      ? places.map((place) => (isIn(place) ? (handOf(room, place)?.ranking ?? null) : null))
      : null,
    options: {
      players,
      stacks: [...stacks],
      blinds: [...blinds],
      antes: [...antes],
      hands,
      doubleEvery,
      rebuys,
      button,
      decimals,
      ...(recorded && { recorded: withoutEnding(recorded) }),
    },
  };
}

/** A fresh copy of what was known before the hand was played. */
function withoutEnding(recorded: Recorded): Recorded {
  return JSON.parse(JSON.stringify({ ...recorded, mucked: undefined, winnings: undefined })) as Recorded;
}

export function actionView(room: Cardroom, { seat, street, kind, paid, bet, isAllIn }: Action): Action {
  return { seat, street, kind, paid: inUnits(room, paid), bet: inUnits(room, bet), isAllIn };
}

function moveOf({ kind, bet }: Action): string {
  return kind === "bet" || kind === "raise" ? `raise ${bet}` : kind;
}

export function potView(room: Cardroom, pot: Pot): PotView {
  const { chips, contenders, winners, shares } = pot;
  return {
    chips: inUnits(room, chips),
    contenders: [...contenders],
    winners: [...winners],
    shares: shares.map((share) => inUnits(room, share)),
    decider: room.isShown ? deciderIn(room, pot) : null,
  };
}

function deciderIn(room: Cardroom, { contenders, winners }: Pot): Decider | null {
  const handsOf = (seats: readonly Seat[]): PokerHand[] =>
    seats.flatMap((seat) => handOf(room, at(room.places, seat)) ?? []);
  const shown = handsOf(contenders);
  if (!room.options.recorded) return deciderOf(shown);
  // A history's winners may not be the best of the hands that it shows.
  const best = Math.min(...shown.map(({ rank }) => rank));
  const bestWinners = handsOf(winners).filter(({ rank }) => rank === best);
  const haveCardsDecided =
    winners.length > 0 && bestWinners.length === winners.length && room.runout.every(isKnown);
  return haveCardsDecided ? deciderOf(shown) : null;
}

function positionsOf(room: Cardroom): (TablePosition | null)[] {
  const dealt = byPosition(room);
  const first = firstPosition(room);
  const last = dealt.length - (isDealtIn(placeOf(room, room.button)) ? 1 : 0);
  return room.places.map((place) => {
    const index = dealt.indexOf(place);
    if (index < 0) return null;
    if (place.seat === room.button) return "BTN";
    // The blinds and the first to act are named from the front, and the rest from the button as far as its names go.
    return (
      (first + index > 2 ? LATE_POSITIONS[last - index] : undefined) ?? at(EARLY_POSITIONS, first + index)
    );
  });
}
