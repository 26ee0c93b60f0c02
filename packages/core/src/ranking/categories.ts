/** Best first, each with the worst rank that it covers, and how many of the 2,598,960 five-card hands it has. */
export const CATEGORIES = {
  "royal-flush": { name: "a royal flush", worstRank: 1, hands: 4 },
  "straight-flush": { name: "a straight flush", worstRank: 10, hands: 36 },
  "four-of-a-kind": { name: "four of a kind", worstRank: 166, hands: 624 },
  "full-house": { name: "a full house", worstRank: 322, hands: 3744 },
  flush: { name: "a flush", worstRank: 1599, hands: 5108 },
  straight: { name: "a straight", worstRank: 1609, hands: 10_200 },
  "three-of-a-kind": { name: "three of a kind", worstRank: 2467, hands: 54_912 },
  "two-pair": { name: "two pair", worstRank: 3325, hands: 123_552 },
  pair: { name: "a pair", worstRank: 6185, hands: 1_098_240 },
  "high-card": { name: "high card", worstRank: 7462, hands: 1_302_540 },
} as const;

export type PokerCategory = keyof typeof CATEGORIES;

export const BEST_FIRST = Object.keys(CATEGORIES) as readonly PokerCategory[];

export function categoryOfRank(rank: number): PokerCategory {
  return BEST_FIRST.find((category) => rank <= CATEGORIES[category].worstRank) ?? "high-card";
}
