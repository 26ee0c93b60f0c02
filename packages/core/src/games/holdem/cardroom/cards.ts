import { ParlourError, parseCard, parseCards, UNKNOWN, type Card } from "../../../authoring.ts";

export const BOARD_CARDS = 5;

/** Null for a card that nobody knows. */
export type DealtCard = Card | null;

export function codeOf(card: DealtCard): string {
  return card?.code ?? UNKNOWN;
}

export function cardOf(code: string): DealtCard {
  if (code === UNKNOWN) return null;
  const card = parseCard(code);
  if (card.isJoker) throw new ParlourError("bad-card", "A joker (JK) has no place in hold'em.");
  return card;
}

export function isKnown(card: DealtCard): card is Card {
  return card !== null;
}

/** The codes of cards in any spelling, with `??` among them. */
export function codesIn(text: string): string[] {
  if (!text.includes(UNKNOWN)) return parseCards(text).map(codeOf);
  return text.split(/(\?\?)/).flatMap((part) => (part === UNKNOWN ? part : parseCards(part).map(codeOf)));
}
