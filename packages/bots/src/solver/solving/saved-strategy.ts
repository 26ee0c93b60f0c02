import { ParlourError, type Seat } from "@parlour/core";
import * as v from "valibot";

export interface SavedDecision {
  readonly seat: Seat;
  /** The seat's decision before this one, by its place in the list, and the move that it made there. */
  readonly after?: { readonly decision: number; readonly move: string };
  readonly view: object;
  /** The moves that are listed there. */
  readonly moves: readonly string[];
  readonly policy: Readonly<Record<string, number>>;
}

/** A policy for every decision of a game, as plain JSON. */
export interface SavedStrategy {
  readonly format: "parlour-strategy";
  readonly version: 1;
  readonly game: string;
  readonly options: object;
  /** Of the bot that plays it. */
  readonly exploitability: number;
  /** False if the view alone settles each decision. */
  readonly remembers: boolean;
  readonly decisions: readonly SavedDecision[];
}

/** Throws a `bad-bot` error that names the field at fault. */
export function readSavedStrategy(data: unknown): SavedStrategy {
  const anyObject = v.custom<object>(
    (value) => typeof value === "object" && value !== null,
    "Expected an object",
  );
  const decision = v.object({
    seat: v.picklist([0, 1]),
    after: v.optional(v.object({ decision: v.number(), move: v.string() })),
    view: anyObject,
    moves: v.array(v.string()),
    // Its probabilities are checked as any policy's are, when it is played.
    policy: anyObject as v.GenericSchema<Record<string, number>>,
  });
  const schema = v.object({
    format: v.literal("parlour-strategy"),
    version: v.literal(1),
    game: v.string(),
    options: anyObject,
    exploitability: v.number(),
    remembers: v.boolean(),
    decisions: v.array(decision),
  });
  const read = v.safeParse(schema, data, { abortEarly: true });
  if (read.success) return read.output;
  const path = v.getDotPath(read.issues[0]);
  const problem = path === null ? "it is not an object" : `its "${path}" is missing or wrong`;
  throw new ParlourError("bad-bot", `This is not a strategy that "solve" saved: ${problem}.`);
}
