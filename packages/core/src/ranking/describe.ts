import { at } from "../basics/lists.ts";
import { listed } from "../basics/english.ts";
import { parseCard } from "../pieces/card-text.ts";
import { nameOfValue } from "../pieces/card.ts";
import type { Ranking } from "./poker-hand.ts";
import { valuesToTell } from "./rivals.ts";

const NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/**
 * A hand as players name it: "a pair of twos", "a king-high flush". Kickers are named as far as it takes to tell it
 * from each of its `rivals`: "a pair of twos with an ace kicker", "ace-queen high".
 */
export function nameOfHand(hand: Ranking, rivals: readonly Ranking[] = []): string {
  const worth = valuesToTell(hand, rivals);
  const [values, told] = [worth.values.map(wordFor), worth.told.map(wordFor)];
  const top = at(values, 0);
  const several = (place: number): string => pluralOf(at(values, place));

  switch (hand.category) {
    case "royal-flush":
      return "a royal flush";
    case "straight-flush":
      return withArticle(`${top}-high straight flush`);
    case "four-of-a-kind":
      return `four of a kind, ${several(0)}${withKickers(told.slice(4))}`;
    case "full-house":
      return `a full house, ${several(0)} full of ${several(3)}`;
    case "flush":
      return withArticle(`${told.join("-")}-high flush`);
    case "straight":
      return withArticle(`${top}-high straight`);
    case "three-of-a-kind":
      return `three of a kind, ${several(0)}${withKickers(told.slice(3))}`;
    case "two-pair":
      return `two pair, ${several(0)} and ${several(2)}${withKickers(told.slice(4))}`;
    case "pair":
      return `a pair of ${several(0)}${withKickers(told.slice(2))}`;
    case "high-card":
      return `${told.join("-")} high`;
  }
}

/** The name with its detail: "a king-high flush (high card: the king of hearts)". */
export function describeRanking(hand: Ranking, rivals: readonly Ranking[] = []): string {
  const { high, pairs = [high] } = hand;
  const cards = listed(pairs.map((code) => `the ${parseCard(code).name}`));
  return `${nameOfHand(hand, rivals)} (high ${pairs.length > 1 ? "cards" : "card"}: ${cards})`;
}

function wordFor(value: number): string {
  return NUMBERS[value - 2] ?? nameOfValue(value);
}

function pluralOf(value: string): string {
  return value === "six" ? "sixes" : `${value}s`;
}

function withArticle(phrase: string): string {
  return `${/^[ae]/.test(phrase) ? "an" : "a"} ${phrase}`;
}

function withKickers(values: readonly string[]): string {
  if (values.length === 0) return "";
  return values.length === 1
    ? ` with ${withArticle(at(values, 0))} kicker`
    : ` with ${values.join("-")} kickers`;
}
