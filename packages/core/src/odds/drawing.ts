import type { Random } from "../engine/chance/random.ts";
import type { Deals } from "./deals.ts";

/** How many draws it takes to learn how crowded the ranges are. */
const TRIAL_DRAWS = 10_000;
/** If a smaller share of blind draws than this fits, it is quicker to look at which holdings are left. */
const CROWDED = 0.02;

/** Draws a deal, and says how many times it counts, which is 0 for one that is thrown away. */
export type Draw = (random: Random) => number;

/**
 * The quicker of two ways to draw from some ranges. In both, every deal that fits counts equally often.
 * `trial` is used only to choose between them.
 */
export function drawFrom(deals: Deals, trial: Random): Draw {
  let fitted = 0;
  for (let draws = 0; draws < TRIAL_DRAWS; draws++) if (deals.draw(trial)) fitted++;
  return fitted >= CROWDED * TRIAL_DRAWS ? (random) => Number(deals.draw(random)) : byWeight(deals, trial);
}

/**
 * Importance sampling, for ranges that want the same few cards: of eight hands of `JJ+` drawn blindly, one deal in
 * 30,000 fits. A deal counts in proportion to its weight, rounded at random, which makes up for how likely it was to be drawn.
 */
function byWeight(deals: Deals, trial: Random): Draw {
  let usual = 0;
  for (let draws = 0; draws < TRIAL_DRAWS; draws++) usual += deals.drawWeighted(trial) / TRIAL_DRAWS;
  return (random) => {
    const weight = deals.drawWeighted(random);
    usual ||= weight;
    return weight && Math.floor(weight / usual + random.float());
  };
}
