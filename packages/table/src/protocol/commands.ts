import type { ErrorCode } from "@parlour/core";
import { FOR_ANY_GAME } from "@parlour/core/internal/basics";
import type { Said } from "@parlour/core/internal/language";
import { refusalPhrases } from "./phrases.ts";
import type { PlayOut } from "./state.ts";

/** What a person asks of the table. */
export type Wish =
  | { readonly type: "move"; readonly move: string }
  | { readonly type: "play-out"; readonly playOut: PlayOut }
  // `go-on` has the table make its own next move now. It is for a clock with no schedule, and no server takes it.
  | { readonly type: "go-on" | "undo" | "redo" | "hint" | "rematch" | "lift-curtain" };

/** A wish, and the `at` of the state that it answers. If the table has changed since, it is refused. */
export type Command = Wish & { readonly at: number };

/** Why the table didn't do as it was asked, apart from anything that the rules have against a move. */
type TableRefusalCode = "stale" | "not-your-turn" | "not-possible";

/** Its message is for the person who asked, once their language has reworded it. */
export interface Refusal extends Said {
  readonly code: ErrorCode | TableRefusalCode;
}

/** Null if the command was carried out. */
export type Reply = Refusal | null;

/** An element passes over these in silence, so its script needn't carry their words. */
export function tableRefusal(
  code: TableRefusalCode,
  why: keyof ReturnType<typeof refusalPhrases.in>,
  name = "",
): Refusal {
  if (!FOR_ANY_GAME) return { code, message: why };
  return { code, ...(why === "notYourTurn" ? refusalPhrases.say(why, name) : refusalPhrases.say(why)) };
}

export const STALE = tableRefusal("stale", "stale");
