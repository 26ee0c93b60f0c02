import type { ErrorCode } from "@parlour/core";
import type { PlayOut } from "./state.ts";

/** What a person asks of the table. */
export type Wish =
  | { readonly type: "move"; readonly move: string }
  | { readonly type: "play-out"; readonly playOut: PlayOut }
  | { readonly type: "undo" | "redo" | "hint" | "rematch" | "lift-curtain" };

/** A wish, and the `at` of the state that it answers. If the table has changed since, it is refused. */
export type Command = Wish & { readonly at: number };

/** Why the table didn't do as it was asked, apart from anything that the rules have against a move. */
type TableRefusalCode = "stale" | "not-your-turn" | "not-possible";

export interface Refusal {
  readonly code: ErrorCode | TableRefusalCode;
  /** A sentence for the person who asked. */
  readonly message: string;
}

/** Null if the command was carried out. */
export type Reply = Refusal | null;

export const STALE: Refusal = { code: "stale", message: "The game has moved on." };

export function notPossible(message: string): Refusal {
  return { code: "not-possible", message };
}
