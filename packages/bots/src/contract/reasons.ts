import { phrasebook, type GameTypes, type Said } from "@parlour/core";
import type { Chooser, Turn } from "./strategy.ts";

export const hintPhrases = phrasebook("hints", {
  unexplained: (bot: string) => `It is what the bot "${bot}" would play.`,
  searched: "It did best in the games that a search imagined from here.",
});

/** Makes a bot's `explain` from a phrase. It gives English, as any `explain` does, and a hint shows it in the reader's language. */
export function explaining<Given extends unknown[]>(
  why: (...given: Given) => Said,
): (...given: Given) => string {
  return Object.assign((...given: Given) => why(...given).message, { why });
}

/** Why the bot called `name` chose `move`. */
export function reasonFor<T extends GameTypes>(
  name: string,
  chooser: Chooser<T>,
  move: T["move"],
  turn: Turn<T>,
): Said {
  const { why } = (chooser.explain ?? {}) as { why?: (move: T["move"], turn: Turn<T>) => Said };
  if (why) return why(move, turn);
  return chooser.explain ? { message: chooser.explain(move, turn) } : hintPhrases.say("unexplained", name);
}
