/** Why `shark` made a move. `top` is the share of starting hands that are better, and `asked` the equity that a call needs. */
export type Thought =
  | { readonly idea: "unknown-cards" }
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

export function tellThought(thought: Thought): string {
  const top = "top" in thought ? percent(Math.max(0.01, thought.top)) : "";
  const equity = "equity" in thought ? percent(thought.equity) : "";
  const asked = "asked" in thought ? percent(thought.asked) : "";
  return {
    "unknown-cards": "A hand with a card that nobody knows can't win a showdown.",
    open: `These cards are in the best ${top} of hands, which is worth a raise from this position.`,
    "free-flop": `${top} of hands are better than these cards, and the flop is free.`,
    "cheap-flop": `${top} of hands are better than these cards, but the flop is cheap.`,
    "weak-cards": `${top} of hands are better than these cards, which is too many from this position.`,
    value: `About ${equity} to win, so build the pot.`,
    trap: `About ${equity} to win. Checking a good hand now and then invites a bet.`,
    bluff: `About ${equity} to win, so this is a bluff: it gains when better hands fold.`,
    wait: `About ${equity} to win, which is too little to bet, and checking is free.`,
    "priced-in": `About ${equity} to win, and the pot asks for ${asked}.`,
    "priced-out": `About ${equity} to win, but the pot asks for ${asked}.`,
    "more-to-pay": `About ${equity} to win against the ${asked} that the pot asks for, which is too thin with more bets to come.`,
  }[thought.idea];
}
