import { parseCard, phrasebook, type Said } from "@parlour/core";
import { hints } from "./french.ts";

/** Why `shark` made a move. `top` is the share of starting hands that are better, and `asked` the equity that a call needs. */
export type Thought =
  | { readonly idea: "unknown-cards" | "rebuy" }
  | { readonly idea: "open" | "free-flop" | "cheap-flop" | "weak-cards"; readonly top: number }
  | { readonly idea: "value" | "trap" | "bluff" | "wait"; readonly equity: number }
  | {
      readonly idea: "priced-in" | "priced-out" | "more-to-pay";
      readonly equity: number;
      readonly asked: number;
    };

function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export const holdemHints = phrasebook(
  "holdemHints",
  {
    held: (cards: readonly string[]) =>
      `The hand was ${cards.map((code) => parseCard(code).short).join(" ")}.`,
    "unknown-cards": "A hand with a card that nobody knows can't win a showdown.",
    rebuy: "With a new stack you can still win the game.",
    open: (top: number) =>
      `These cards are in the best ${percent(top)} of hands, which is worth a raise from this position.`,
    "free-flop": (top: number) =>
      `${percent(top)} of hands are better than these cards, and the flop is free.`,
    "cheap-flop": (top: number) =>
      `${percent(top)} of hands are better than these cards, but the flop is cheap.`,
    "weak-cards": (top: number) =>
      `${percent(top)} of hands are better than these cards, which is too many from this position.`,
    value: (equity: number) => `About ${percent(equity)} to win, so build the pot.`,
    trap: (equity: number) =>
      `About ${percent(equity)} to win. Checking a good hand now and then invites a bet.`,
    bluff: (equity: number) =>
      `About ${percent(equity)} to win, so this is a bluff: it gains when better hands fold.`,
    wait: (equity: number) =>
      `About ${percent(equity)} to win, which is too little to bet, and checking is free.`,
    "priced-in": (equity: number, asked: number) =>
      `About ${percent(equity)} to win, and the pot asks for ${percent(asked)}.`,
    "priced-out": (equity: number, asked: number) =>
      `About ${percent(equity)} to win, but the pot asks for ${percent(asked)}.`,
    "more-to-pay": (equity: number, asked: number) =>
      `About ${percent(equity)} to win against the ${percent(asked)} that the pot asks for, which is too thin with more bets to come.`,
  },
  { fr: hints },
);

export function tellThought(thought: Thought): Said {
  if ("asked" in thought) return holdemHints.say(thought.idea, thought.equity, thought.asked);
  if ("equity" in thought) return holdemHints.say(thought.idea, thought.equity);
  return "top" in thought
    ? holdemHints.say(thought.idea, Math.max(0.01, thought.top))
    : holdemHints.say(thought.idea);
}
