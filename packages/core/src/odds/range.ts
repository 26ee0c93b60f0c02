import { ParlourError } from "../basics/errors.ts";
import { range } from "../basics/lists.ts";
import { quoted } from "../basics/english.ts";
import { parseCards } from "../pieces/card-text.ts";
import { FRESH_CARDS, type Card } from "../pieces/card.ts";
import { RANK_LETTERS } from "../pieces/codes.ts";

/** Two cards by their indexes, the lower first. */
export type Holding = readonly [number, number];

/** A kind of holding, such as AKs. Its values count from 0, for the two. */
interface Kind {
  readonly high: number;
  readonly low: number;
  /** "s" for suited, "o" for offsuit, or nothing for both. */
  readonly suits: string;
}

const KIND = "[2-9TJQKA]{2}[SO]?";
const KINDS = new RegExp(`^(${KIND})(?:(\\+)|-(${KIND}))?$`);
const BRACKETS = /^[()[\]{}]*$/;
const VALUES = RANK_LETTERS.length;
const SUITS = range(4);

/** Cards as people write them, with no joker among them. */
export function pokerCardsIn(text: string): Card[] {
  const cards = parseCards(text);
  if (cards.some((card) => card.isJoker))
    throw new ParlourError("bad-card", "A joker (JK) has no place in hold'em.");
  return cards;
}

/**
 * Reads two cards, or a range such as `QQ+,AKs,A5s-A2s,KQ,AhTh`, which spaces or semicolons may split too. A holding
 * that is named twice counts once.
 */
export function parseRange(text: string): Holding[] {
  const parts = text
    .replace(/\s+/g, " ")
    .replace(/ ?- ?/g, "-")
    .replaceAll(" +", "+")
    .split(/[,;]/)
    .filter((part) => part.trim() !== "");
  // "As, Ah" is one holding, though it has a comma.
  const isOneHolding = parts.length === 2 && parts.every(isOneCard);
  const holdings = (isOneHolding ? [parts.join(" ")] : [...new Set(parts)]).flatMap(holdingsIn);
  if (holdings.length === 0) throw new ParlourError("bad-hand", "It has no cards.");
  return [...new Map(holdings.map((holding) => [holding.join(), holding])).values()];
}

function isOneCard(text: string): boolean {
  try {
    return !kindsMatch(text) && parseCards(text).length === 1;
  } catch {
    return false;
  }
}

/** What stands between two commas: kinds and holdings, split by spaces. */
function holdingsIn(part: string): Holding[] {
  // Single cards that follow each other are one holding, as "As Kd" is.
  const phrases: string[] = [];
  let wasCard = false;
  for (const word of part.split(" ").filter((text) => !BRACKETS.test(text))) {
    const isCard = isOneCard(word);
    phrases.push(isCard && wasCard ? `${phrases.pop() ?? ""} ${word}` : word);
    wasCard = isCard;
  }
  return phrases.flatMap((phrase) => {
    const match = kindsMatch(phrase);
    return match ? kindsIn(match).flatMap(holdingsOf) : [holdingIn(phrase)];
  });
}

function kindsMatch(text: string): RegExpExecArray | null {
  return KINDS.exec(text.trim().toUpperCase().replaceAll("10", "T"));
}

function holdingIn(text: string): Holding {
  try {
    const [one, other, third] = pokerCardsIn(text).map((card) => card.index);
    if (one !== undefined && other !== undefined && third === undefined) return holding(one, other);
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    throw new ParlourError("bad-hand", `${error.message} A range is written like QQ+,AKs,A5s-A2s.`);
  }
  throw new ParlourError("bad-hand", `${quoted(text)} is not two cards.`);
}

function kindsIn([text, first = "", plus, last]: RegExpExecArray): Kind[] {
  const from = kindOf(first);
  const isPair = from.high === from.low;
  if (plus && from.low === from.high - 1 && from.high < VALUES - 1) throw ambiguous(from);
  const best = isPair ? { ...from, high: VALUES - 1, low: VALUES - 1 } : { ...from, low: from.high - 1 };
  const to = plus ? best : kindOf(last ?? first);
  const [highStep, lowStep] = [to.high - from.high, to.low - from.low];
  // Either both cards climb together, as in 22-55 and 65s-T9s, or the kicker does alone.
  const isRun =
    (highStep === lowStep || highStep === 0) && isPair === (to.high === to.low) && from.suits === to.suits;
  if (!isRun)
    throw new ParlourError("bad-hand", `${quoted(text)} is not a run such as 99-66, A5s-A2s or T9s-65s.`);
  return range(Math.abs(lowStep) + 1).map((step) => ({
    high: from.high + step * Math.sign(highStep),
    low: from.low + step * Math.sign(lowStep),
    suits: from.suits,
  }));
}

/** No kicker is above a connector's, so its + means nothing to some players, and the higher connectors to others. */
function ambiguous({ high, low, suits }: Kind): ParlourError {
  const kind = RANK_LETTERS.charAt(high) + RANK_LETTERS.charAt(low) + suits;
  return new ParlourError(
    "bad-hand",
    `"${kind}+" can mean two things. Write ${kind} for it alone, or AK${suits}-${kind} for it and the connectors above it.`,
  );
}

function kindOf(text: string): Kind {
  const values = [0, 1].map((place) => RANK_LETTERS.indexOf(text.charAt(place)));
  const kind = { high: Math.max(...values), low: Math.min(...values), suits: text.slice(2).toLowerCase() };
  if (kind.high === kind.low && kind.suits === "s") {
    throw new ParlourError("bad-hand", `A pair such as ${text.slice(0, 2)} can't be suited.`);
  }
  return kind;
}

function holdingsOf({ high, low, suits }: Kind): Holding[] {
  const fits = (one: number, other: number): boolean =>
    high === low ? one < other : suits === "" || (one === other) === (suits === "s");
  return SUITS.flatMap((one) =>
    SUITS.filter((other) => fits(one, other)).map((other) =>
      holding(one * VALUES + high, other * VALUES + low),
    ),
  );
}

function holding(one: number, other: number): Holding {
  return one < other ? [one, other] : [other, one];
}

export function everyHolding(): Holding[] {
  return FRESH_CARDS.flatMap(({ index }) => range(index).map((lower) => holding(lower, index)));
}
