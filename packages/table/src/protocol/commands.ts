import type { SeatHolder } from "@parlour/core";
import { refusalPhrases } from "./phrases.ts";
import type { PlayOut } from "./state.ts";
import type { Problem } from "./table-error.ts";

/** What a person asks of the table. */
export type Action =
  | { readonly type: "move"; readonly move: string }
  | { readonly type: "play-out"; readonly playOut: PlayOut }
  // `go-on` has a local table make its next automatic move now. It is for a frontend that sets no schedule.
  | { readonly type: "go-on" | "undo" | "redo" | "hint" | "rematch" | "lift-curtain" };

/** An action, and the `at` of the state that it answers. If the table has changed since, other than by a choice made at the same time, it is refused. */
export type Command = Action & { readonly at: number };

/** Null if the command was carried out. */
export type Reply = Problem | null;

/** The table's own reasons to refuse a command, as opposed to anything that the rules have against a move. */
export const TABLE_REFUSALS: readonly string[] = ["stale", "not-your-turn", "not-possible"];

export const STALE: Problem = { code: "stale", ...refusalPhrases.say("stale") };

export function notYourTurn(holder: SeatHolder): Problem {
  return { code: "not-your-turn", ...refusalPhrases.say("notYourTurn", holder) };
}

export function notPossible(
  why: Exclude<keyof ReturnType<typeof refusalPhrases.in>, "notYourTurn">,
): Problem {
  return { code: "not-possible", ...refusalPhrases.say(why) };
}
