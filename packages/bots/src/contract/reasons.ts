import type { GameTypes } from "@parlour/core";
import { phrasebook, type Said } from "@parlour/core/internal";
import type { Chooser, Turn } from "./strategy.ts";

export const hintPhrases = phrasebook("hints", {
  unexplained: (bot: string) => `It is what the bot "${bot}" would play.`,
  searched: "It did best in the games that a search imagined from here.",
  highFirst: "High cards on top come round sooner, and so win more often.",
});

/** A built-in bot's `explain`. It gives English, as any bot's does, and keeps the phrase within `reasonFor`'s reach. */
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
