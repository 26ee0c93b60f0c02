import { at, range } from "../basics/lists.ts";
import type { BestFive } from "./best-five.ts";
import { CATEGORIES } from "./categories.ts";

// Values count from 0 here, for the two, to 12 for the ace.
const VALUES = 13;
const FIVE = 3;

/** The ten sets of five values that are straights, and so are skipped among flushes and high cards. */
const STRAIGHTS = [[12, 3, 2, 1, 0], ...range(9).map((low) => range(5).map((step) => low + 4 - step))];

/** The usual number from 1 to 7462: its category's worst rank, less one for each hand in it that this one beats. */
export function rankNumber(best: BestFive): number {
  return CATEGORIES[best.category].worstRank - beatenInCategory(best);
}

function beatenInCategory({ category, cards }: BestFive): number {
  const values = [...new Set(cards.map((card) => card.value - 2))];
  switch (category) {
    case "royal-flush":
      return 0;
    case "straight-flush":
    case "straight":
      return at(values, 0) - FIVE;
    case "flush":
    case "high-card": {
      const place = setsBelow(values);
      return place - STRAIGHTS.filter((straight) => setsBelow(straight) < place).length;
    }
    default: {
      // A full house's pair ranks as a kicker would.
      const made = values.slice(0, category === "two-pair" ? 2 : 1);
      // Kickers are counted among the values that are left.
      const kickers = values
        .slice(made.length)
        .map((value) => value - made.filter((used) => used < value).length);
      return setsBelow(made) * choose(VALUES - made.length, kickers.length) + setsBelow(kickers);
    }
  }
}

/** How many sets of as many values are lower than this one, which is sorted from the highest. */
function setsBelow(values: readonly number[]): number {
  return values.reduce((sum, value, index) => sum + choose(value, values.length - index), 0);
}

export function choose(from: number, count: number): number {
  return count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;
}
