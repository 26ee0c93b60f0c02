import { listed } from "../basics/phrases.ts";
import { parseCard } from "../pieces/card-text.ts";
import { CATEGORIES } from "./categories.ts";
import type { Ranking } from "./poker-hand.ts";

/** For a sentence: "a flush, with the king of hearts as its high card". */
export function describeRanking({ category, high, pairs }: Ranking): string {
  if (category === "high-card") return `a high card, the ${parseCard(high).name}`;
  const heads = pairs
    ? ` (the pairs are headed by ${listed(pairs.map((code) => parseCard(code).short))})`
    : "";
  return `${CATEGORIES[category].name}, with the ${parseCard(high).name} as its high card${heads}`;
}
