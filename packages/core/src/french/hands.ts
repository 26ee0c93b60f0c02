import { at } from "../basics/lists.ts";
import type { PokerCategory } from "../ranking/categories.ts";
import type { Ranking } from "../ranking/poker-hand.ts";
import { valuesToTell } from "../ranking/rivals.ts";
import type { Decider } from "../ranking/showdown.ts";
import { articleOf, nameOfValue, pluralOfValue, theCard } from "./cards.ts";
import { agreeing, de, listed } from "./grammar.ts";

/** Best first. */
const CATEGORIES: Record<PokerCategory, readonly [title: string, inSentence: string]> = {
  "royal-flush": ["Quinte flush royale", "une quinte flush royale"],
  "straight-flush": ["Quinte flush", "une quinte flush"],
  "four-of-a-kind": ["Carré", "un carré"],
  "full-house": ["Full", "un full"],
  flush: ["Couleur", "une couleur"],
  straight: ["Quinte", "une quinte"],
  "three-of-a-kind": ["Brelan", "un brelan"],
  "two-pair": ["Double paire", "une double paire"],
  pair: ["Paire", "une paire"],
  "high-card": ["Carte haute", "une carte haute"],
};

const PARTS: Record<Decider["part"], string> = {
  category: "la combinaison",
  "top card": "la plus haute carte",
  "highest card": "la plus haute carte",
  "second card": "la deuxième carte",
  "third card": "la troisième carte",
  "fourth card": "la quatrième carte",
  "fifth card": "la cinquième carte",
  kicker: "le kicker",
  "second kicker": "le deuxième kicker",
  "third kicker": "le troisième kicker",
  "three of a kind": "le brelan",
  "four of a kind": "le carré",
  pair: "la paire",
  "top pair": "la plus haute paire",
  "second pair": "la seconde paire",
};

export const hands = { name: nameOfHand, category: (category: PokerCategory) => CATEGORIES[category][0] };

/** "un brelan". */
export function nameOfCategory(category: PokerCategory): string {
  return CATEGORIES[category][1];
}

/** "un brelan de rois", "une quinte à la dame", "un full aux valets par les dames". */
export function nameOfHand(hand: Ranking, rivals: readonly Ranking[] = []): string {
  const { values, told } = valuesToTell(hand, rivals);
  const [category, top] = [nameOfCategory(hand.category), at(values, 0)];
  const several = (place: number): string => pluralOfValue(at(values, place));
  const run = (from: number): string => told.slice(from).map(nameOfValue).join("-");
  const upTo = `à ${articleOf(top)}`.replace("à le", "au");
  const kickers = (from: number): string =>
    told.length > from ? `, ${agreeing(told.length - from, "kicker")} ${run(from)}` : "";

  switch (hand.category) {
    case "royal-flush":
      return category;
    case "straight-flush":
    case "straight":
      return `${category} ${upTo}${nameOfValue(top)}`;
    case "flush":
      return `${category} ${upTo}${run(0)}`;
    case "four-of-a-kind":
      return `${category} ${de(several(0))}${kickers(4)}`;
    case "full-house":
      return `${category} aux ${several(0)} par les ${several(3)}`;
    case "three-of-a-kind":
      return `${category} ${de(several(0))}${kickers(3)}`;
    case "two-pair":
      return `${category}, ${several(0)} et ${several(2)}${kickers(4)}`;
    case "pair":
      return `${category} ${de(several(0))}${kickers(2)}`;
    case "high-card":
      return `hauteur ${run(0)}`;
  }
}

export function describeRanking(hand: Ranking): string {
  const { high, pairs = [high] } = hand;
  return `${nameOfHand(hand)} (${agreeing(pairs.length, "carte haute", "cartes hautes")} : ${listed(pairs.map(theCard))})`;
}

/** "le kicker : roi contre dame". */
export function describeDecider(decider: Decider): string {
  const sides =
    decider.part === "category"
      ? [decider.winner, decider.loser].map(nameOfCategory)
      : [decider.winner, decider.loser].map(decider.cards > 1 ? pluralOfValue : nameOfValue);
  return `${PARTS[decider.part]} : ${sides.join(" contre ")}`;
}
