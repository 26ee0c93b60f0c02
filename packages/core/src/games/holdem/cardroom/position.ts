import * as v from "valibot";
import { optionError, type Option, type Seat } from "../../../authoring.ts";

/** The most people that one game keeps accounts for, those who have left included. */
export const MOST_ARRIVALS = 500;

/** One person's stay in a seat. Someone who leaves and sits again is two of these. */
export interface Player {
  readonly seat: Seat;
  readonly status: "playing" | "sitting-out" | "left";
  /** Its first stack, and every rebuy. */
  readonly boughtIn: number;
  readonly rebuysLeft: number;
  /** What it brought, or took away. While its chips are on the table, its place has the count. */
  readonly chips: number;
}

/** A table between two hands, from which a latecomer's record begins. Amounts are in chips. */
export interface Position {
  /** How many hands have been played. The next three are the seats of the last one. */
  readonly hand: number;
  readonly button: Seat;
  readonly smallBlind: Seat;
  readonly bigBlind: Seat;
  readonly players: readonly Player[];
}

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const player = v.strictObject({
  seat: count,
  status: v.picklist(["playing", "sitting-out", "left"]),
  boughtIn: count,
  rebuysLeft: count,
  chips: count,
});

/** Text that isn't JSON is left for the schema to refuse, which says what it takes. */
export function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text) as unknown;
  } catch {
    return text;
  }
}

export const positionOption: Option<Position> = {
  about: "Where the game is taken up, as a latecomer's download from an online table has it.",
  accepts: "an object with hand, button, smallBlind, bigBlind and players",
  placeholder: "json",
  isSecret: true,
  isObscure: true,
  defaultText: "the beginning",
  schema: v.strictObject({
    hand: v.pipe(count, v.minValue(1)),
    button: count,
    smallBlind: count,
    bigBlind: count,
    players: v.pipe(v.array(player), v.maxLength(MOST_ARRIVALS)),
  }),
  fromText: jsonIn,
  toText: (position) => JSON.stringify(position),
};

export function checkedPosition(position: Position, seats: number, hands: number): Position {
  const { hand, button, smallBlind, bigBlind, players } = position;
  const isReplaced = ({ seat }: Player, index: number): boolean =>
    players.findLastIndex((other) => other.seat === seat) > index;
  if (hand >= hands) throw optionError("position", `a game of ${hands} hands is over by then.`);
  if (Math.max(button, smallBlind, bigBlind, ...players.map(({ seat }) => seat)) >= seats)
    throw optionError("position", `its seats don't fit a table of ${seats}.`);
  if (players.some((one, index) => one.status !== "left" && isReplaced(one, index)))
    throw optionError("position", "two of its players are in one seat.");
  if (players.reduce((net, { chips, boughtIn }) => net + chips - boughtIn, 0) !== 0)
    throw optionError("position", "its chips don't add up to what was bought.");
  if (players.filter(({ status, chips }) => status === "playing" && chips > 0).length < 2)
    throw optionError("position", "it doesn't have two players to deal to.");
  return position;
}
