import { codesOf, parseCard, ParlourError, quoted, type Card, type Notation } from "../../authoring.ts";

export type HeartsEvent =
  { type: "deal" } | { type: "pass"; cards: readonly Card[] } | { type: "play"; card: Card };

export const notation = {
  guide: [
    ["Qs", "Plays a card: its rank, and then c, d, h or s for its suit. A ten is T or 10."],
    ["pass 3h 6h Qh", "Passes three cards, in any order."],
    ["deal", "Deals the next hand."],
  ],
  parse(text: string): HeartsEvent {
    if (text === "deal") return { type: "deal" };
    if (text !== "pass" && !text.startsWith("pass ")) return { type: "play", card: cardIn(text) };
    return { type: "pass", cards: text.split(" ").slice(1).map(cardIn) };
  },
  format(event: HeartsEvent): string {
    if (event.type === "play") return event.card.code;
    return event.type === "pass" ? ["pass", ...codesOf(event.cards)].join(" ") : "deal";
  },
} satisfies Notation<{ event: HeartsEvent; move: string }>;

function cardIn(text: string): Card {
  try {
    return parseCard(text);
  } catch (cause) {
    const advice = 'Play a card as "Qs", or pass three as "pass 3h 6h Qh".';
    throw new ParlourError("unknown-move", `${quoted(text)} is not a card. ${advice}`, { cause });
  }
}
