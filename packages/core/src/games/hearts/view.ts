import type { StateValueFrom } from "xstate";
import { codesOf, type Seat, type State } from "../../authoring.ts";
import type { machine } from "./machine.ts";
import { SEATS, type HeartsOptions } from "./options.ts";
import { directionOf, giverTo, type PassDirection } from "./passing.ts";
import { handOf, seatAfter, type Table, type Trick } from "./table.ts";

type Phase = StateValueFrom<typeof machine>;

export interface CardPlayed {
  readonly seat: Seat;
  readonly card: string;
}

export interface HeartsView {
  /** The name of the current state in the game's chart. */
  readonly phase: Phase;
  readonly options: Omit<HeartsOptions, "deal">;
  /** The number of this hand, counting from 1. It is 0 before the first deal. */
  readonly handNumber: number;
  /** This seat's cards, by suit and then from low to high. Null for a spectator. */
  readonly hand: readonly string[] | null;
  /** How many cards each seat holds. */
  readonly handSizes: readonly number[];
  /** Where this hand's pass goes, or null if it has none. `left` is to the next seat. */
  readonly direction: PassDirection | null;
  /** What this seat has passed in this hand, or null. */
  readonly passed: readonly string[] | null;
  /** What this seat was passed, once everyone has chosen. Until then, null. */
  readonly received: readonly string[] | null;
  /** The seat that leads the current trick. Null while cards are passed, and between hands. */
  readonly leader: Seat | null;
  /** The current trick, in the order of play. */
  readonly trick: readonly CardPlayed[];
  /** This hand's latest finished trick. It is empty until there is one. */
  readonly lastTrick: readonly CardPlayed[];
  /** Every card of this hand so far, in the order of play. */
  readonly played: readonly string[];
  /** The seat that played each card in `played`. */
  readonly playedBy: readonly Seat[];
  /** Whether a heart or the queen of spades has been played, so that hearts may be led. */
  readonly areHeartsBroken: boolean;
  /** The points in each seat's tricks, in this hand. */
  readonly taken: readonly number[];
  /** Each seat's total from the finished hands. */
  readonly points: readonly number[];
}

export function viewOf(
  { value, context: table }: State<{ phase: Phase; context: Table }>,
  seat: Seat | null,
): HeartsView {
  const { options, trick, tricks } = table;
  const [played, playedBy]: [string[], Seat[]] = [[], []];
  for (const { leader, cards } of trick ? [...tricks, trick] : tricks) {
    cards.forEach(({ code }, place) => {
      played.push(code);
      playedBy.push(seatAfter(leader, place));
    });
  }
  const passed = seat === null ? undefined : table.passes[seat];
  return {
    phase: value,
    options: { points: options.points, hands: options.hands, passing: options.passing },
    handNumber: table.handNumber,
    hand: seat === null ? null : codesOf(handOf(table, seat).cards),
    handSizes: table.hands.map(({ size }) => size),
    direction: directionOf(table),
    passed: passed ? codesOf(passed) : null,
    received: seat === null ? null : receivedBy(seat, table),
    leader: trick?.leader ?? null,
    trick: cardsPlayedIn(trick),
    lastTrick: cardsPlayedIn(tricks.at(-1)),
    played,
    playedBy,
    areHeartsBroken: table.areHeartsBroken,
    taken: [...table.taken],
    points: [...table.points],
  };
}

export function receivedBy(seat: Seat, table: Table): string[] | null {
  const direction = directionOf(table);
  return direction && table.passes.length === SEATS
    ? codesOf(table.passes[giverTo(seat, direction)] ?? [])
    : null;
}

function cardsPlayedIn(trick: Trick | null | undefined): CardPlayed[] {
  return trick?.cards.map(({ code }, place) => ({ seat: seatAfter(trick.leader, place), card: code })) ?? [];
}
