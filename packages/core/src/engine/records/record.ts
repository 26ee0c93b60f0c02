import * as v from "valibot";
import { ParlourError } from "../../basics/errors.ts";
import { withKeysLike } from "./letter-case.ts";
import { LIMITS } from "../../basics/limits.ts";
import { range } from "../../basics/lists.ts";
import { didYouMean } from "../../basics/did-you-mean.ts";
import { counted, quoted } from "../../basics/english.ts";
import type { Setup } from "../definition/setup.ts";
import { teamOf, teamsIn } from "../definition/teams.ts";
import type { GameTypes, Outcome, Rules, Seat, State } from "../definition/types.ts";

const RECORD_VERSION = 1;

export interface Forfeit {
  readonly seat: Seat;
  readonly why: string;
}

/** The one way to store a game: plain JSON, with every option spelled out and every move canonical. */
export interface GameRecord<T extends GameTypes = GameTypes> extends Setup<T> {
  readonly version: typeof RECORD_VERSION;
  readonly game: string;
  readonly moves: readonly T["move"][];
  readonly forfeit?: Forfeit;
}

function texts(what: string): v.ArraySchema<v.StringSchema<string>, string> {
  return v.array(v.string(what), what);
}

// Each message finishes the sentence "… should be".
export const RECORD_FIELDS = {
  version: v.literal(RECORD_VERSION, `the number ${RECORD_VERSION}`),
  game: v.string("a game's id"),
  options: v.optional(v.unknown()),
  seed: v.optional(v.string("text")),
  seats: v.optional(texts("a list of text")),
  names: v.optional(texts("a list of text")),
  moves: texts("a list of text"),
  forfeit: v.optional(
    v.custom<{ seat: Seat; why: string }>(isForfeit, "an object with a seat's number and a why"),
  ),
};

function isForfeit(given: unknown): boolean {
  const { seat, why, ...others } = Object(given) as Record<string, unknown>;
  return (
    Number.isInteger(seat) && Number(seat) >= 0 && typeof why === "string" && Object.keys(others).length === 0
  );
}

/** A record whose shape is right. Its game has yet to check the options and the moves. */
export type StoredRecord = v.InferOutput<v.StrictObjectSchema<typeof RECORD_FIELDS, undefined>>;

/** Checks the shape of parsed JSON. Throws a `bad-record` or `newer-version` error. */
export function readRecord(json: unknown): StoredRecord {
  const names = Object.keys(RECORD_FIELDS);
  const data = withKeysLike(names, json);
  if (typeof data !== "object" || data === null || Array.isArray(data)) {
    throw new ParlourError("bad-record", `A record is a JSON object, not ${quoted(data)}.`);
  }
  // A newer format may differ in any way, so nothing else is held against it.
  if ("version" in data && typeof data.version === "number" && data.version > RECORD_VERSION) {
    const problem = `The record has version ${data.version}, and this Parlour reads up to version ${RECORD_VERSION}.`;
    throw new ParlourError("newer-version", `${problem} It needs a newer Parlour.`);
  }
  if ("moves" in data && Array.isArray(data.moves) && data.moves.length > LIMITS.moves) {
    throw new ParlourError("bad-record", `The record has more than ${counted(LIMITS.moves, "move")}.`);
  }
  const record: Record<string, unknown> = { ...data };
  for (const [name, schema] of Object.entries(RECORD_FIELDS)) {
    const { output, issues } = v.safeParse(schema, record[name], { abortEarly: true });
    if (issues)
      throw new ParlourError(
        "bad-record",
        name in record ? explain(name, issues[0]) : `The record has no "${name}".`,
      );
    if (name in record) record[name] = output;
  }
  const stranger = Object.keys(record).find((name) => !names.includes(name));
  if (stranger !== undefined)
    throw new ParlourError(
      "bad-record",
      `A record has no field ${quoted(stranger)}.${didYouMean(stranger, names)}`,
    );
  return { ...(record as StoredRecord), game: String(record.game).trim().toLowerCase() };
}

function explain(name: string, { path, input, message }: v.BaseIssue<unknown>): string {
  return name === "moves" && path
    ? `Move ${Number(path[0].key) + 1} should be text, not ${quoted(input)}.`
    : `The record's "${name}" should be ${message}, not ${quoted(input)}.`;
}

export function writeRecord<T extends GameTypes>(
  gameId: string,
  { options, seed, seats, names }: Setup<T>,
  moves: readonly T["move"][],
  forfeit: Forfeit | null,
): GameRecord<T> {
  return {
    version: RECORD_VERSION,
    game: gameId,
    options: JSON.parse(JSON.stringify(options)) as T["options"],
    seed,
    seats: [...seats],
    names: [...names],
    moves: [...moves],
    ...(forfeit && { forfeit: { ...forfeit } }),
  };
}

/** A forfeit loses for the seat and its partners. */
export function outcomeOfForfeit<T extends GameTypes>(
  rules: Rules<T>,
  state: State<T>,
  { seat }: Forfeit,
  options: T["options"],
): Outcome {
  const losers = teamOf(seat, teamsIn(rules, options));
  const winners = range(rules.seats(options)).filter((other) => !losers.includes(other));
  const payoffs = rules.forfeitPayoffs?.(state, seat);
  return { winners, reason: "forfeit", ...(payoffs && { payoffs }) };
}
