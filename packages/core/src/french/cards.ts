import type { Card } from "../pieces/card.ts";
import { valueOfCode } from "../pieces/codes.ts";
import type { DeckOrder, DecksShown } from "../pieces/three-decks.ts";

const QUEEN = 12;
const ACE = 14;
const VALUES = "joker deux trois quatre cinq six sept huit neuf dix valet dame roi as".split(" ");
const INDICES: Partial<Record<string, string>> = { T: "10", J: "V", Q: "D", K: "R" };
const SUITS: Partial<Record<string, readonly [name: string, symbol: string]>> = {
  c: ["trèfle", "♣"],
  d: ["carreau", "♦"],
  h: ["cœur", "♥"],
  s: ["pique", "♠"],
};

export const cards = {
  name: ({ code }: Card) => nameOf(code),
  index: ({ code }: Card) => indexOf(code),
  faceDown: "carte face cachée",
  inPile: "dans le paquet",
};

export function nameOfValue(value: number): string {
  return VALUES[value - 1] ?? "";
}

/** Numbers and "as" never change. */
export function pluralOfValue(value: number): string {
  return `${nameOfValue(value)}${value > 10 && value < ACE ? "s" : ""}`;
}

/** The article that a value takes, as in "le roi", "la dame" and "l’as". */
export function articleOf(value: number): "le " | "la " | "l’" {
  return value === ACE ? "l’" : value === QUEEN ? "la " : "le ";
}

function nameOf(code: string): string {
  const suit = SUITS[code.charAt(1)];
  return suit ? `${nameOfValue(valueOfCode(code))} de ${suit[0]}` : "joker";
}

function indexOf(code: string): string {
  return code === "JK" ? code : (INDICES[code.charAt(0)] ?? code.charAt(0));
}

/** "la dame de cœur", "un joker". */
export function theCard(code: string): string {
  return (code === "JK" ? "un " : articleOf(valueOfCode(code))) + nameOf(code);
}

/** "D♥". */
export function shortOf(code: string): string {
  return indexOf(code) + (SUITS[code.charAt(1)]?.[1] ?? "");
}

/** The name of a card's suit: "cœur". */
export function suitOf(code: string): string {
  return SUITS[code.charAt(1)]?.[0] ?? "";
}

const TYPED_CARD = /^(10|[2-9vdra]) ?(.+)$/;
const TYPED_RANKS: Partial<Record<string, string>> = { 10: "T", v: "J", d: "Q", r: "K", a: "A" };
const TYPED_SUITS = { c: ["t", "♣"], d: ["ca", "k", "♦"], h: ["co", "♥"], s: ["p", "♠"] };

/** The code of a card that is typed in French, such as "Dp", "10co" or "V♦". A bare c is left alone, since in a code it is clubs. */
export function cardNamed(typed: string): string | undefined {
  const [, rank, suit = ""] = TYPED_CARD.exec(typed.toLowerCase()) ?? [];
  const letter = Object.entries(TYPED_SUITS).find(([, spellings]) => spellings.includes(suit))?.[0];
  return rank && letter && (TYPED_RANKS[rank] ?? rank) + letter;
}

const DECKS: Record<DeckOrder, string> = { shuffled: "mélangé", fresh: "neuf", sorted: "trié" };

export const deckOption = {
  label: "Paquet",
  about: "L’ordre du paquet que l’on distribue.",
  choices: { shuffled: "Mélangé", fresh: "Neuf", sorted: "Trié" },
};

export function tellDecks({ used }: DecksShown): string {
  return `Les cartes sont distribuées depuis le dessus du paquet ${DECKS[used]}.`;
}
