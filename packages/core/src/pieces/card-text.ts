import { ParlourError } from "../basics/errors.ts";
import { at } from "../basics/lists.ts";
import { quoted } from "../basics/english.ts";
import { Card, FRESH_CARDS } from "./card.ts";
import { RANK_LETTERS } from "./codes.ts";

/** Each suit's letter, filled symbol and outlined symbol, in the suits' order. */
const SUIT_SPELLINGS = ["c♣♧", "d♦♢", "h♥♡", "s♠♤"];
const RANK = "10|[2-9tjqka]";
const SUIT = `[${SUIT_SPELLINGS.join("")}]`;
const ONE_CARD = new RegExp(`joker|jk|(${RANK})(${SUIT})|(${SUIT})(${RANK})`, "iy");
const WORD = /[^\s,;()[\]{}\-–—]+/g;
const VARIATION_SELECTORS = /[\uFE0E\uFE0F]+/g;
const MOST_JOKERS = 2;
const BY_CODE = /* @__PURE__ */ new Map(/* @__PURE__ */ FRESH_CARDS.map((card) => [card.code, card]));

/**
 * Reads cards as people write them: `As`, `10h`, `♠A`, `AsKd`, `[Ah, Kh]`, `JK`, in any letter case.
 * Throws a `bad-card` error that names anything else, and any card that is there twice.
 */
export function parseCards(text: string): Card[] {
  const cards: Card[] = [];
  for (const [word] of text.replace(VARIATION_SELECTORS, "").matchAll(WORD)) {
    for (let index = 0; index < word.length; index = ONE_CARD.lastIndex) {
      ONE_CARD.lastIndex = index;
      const match = ONE_CARD.exec(word);
      if (!match) throw notACard(word, word.slice(index));
      cards.push(cardOf(match));
      // One of these must be a repeat, so there is no need to read on.
      if (cards.length > FRESH_CARDS.length + MOST_JOKERS) refuseRepeats(cards);
    }
  }
  refuseRepeats(cards);
  return cards;
}

/** Reads exactly one card, in any spelling that `parseCards` takes. */
export function parseCard(text: string): Card {
  const known = BY_CODE.get(text);
  if (known) return known;
  const [card, another] = parseCards(text);
  if (!card || another) throw new ParlourError("bad-card", `${quoted(text)} is not one card.`);
  return card;
}

/** Throws a `bad-card` error unless the cards could all come from one deck. */
export function refuseRepeats(cards: readonly Card[]): void {
  const seen: string[] = [];
  let jokers = 0;
  for (const { isJoker, code } of cards) {
    if (isJoker && ++jokers > MOST_JOKERS) throw new ParlourError("bad-card", "There is a third joker (JK).");
    if (!isJoker && seen.includes(code))
      throw new ParlourError("bad-card", `The card ${code} is there twice.`);
    seen.push(code);
  }
}

function cardOf(match: RegExpExecArray): Card {
  const rank = match[1] ?? match[4];
  const suit = match[2] ?? match[3];
  if (rank === undefined || suit === undefined) return Card.JOKER;
  const rankIndex = RANK_LETTERS.indexOf(rank === "10" ? "T" : rank.toUpperCase());
  const suitIndex = SUIT_SPELLINGS.findIndex((spellings) => spellings.includes(suit.toLowerCase()));
  return at(FRESH_CARDS, suitIndex * RANK_LETTERS.length + rankIndex);
}

function notACard(word: string, rest: string): ParlourError {
  const culprit = rest === word ? quoted(word) : `${quoted(rest)} in ${quoted(word)}`;
  // A Cyrillic с looks just like a Latin c, so the message has to point it out.
  const foreign = /(?![a-zA-Z])\p{L}/u.exec(rest.slice(0, 3))?.[0];
  const advice = foreign
    ? `Its "${foreign}" is not one of the letters a to z.`
    : "Write a rank and a suit, such as As, 10h or 2♣.";
  return new ParlourError("bad-card", `${culprit} is not a card. ${advice}`);
}
