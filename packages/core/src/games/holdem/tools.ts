// Published as @parlour/core/holdem, for hold'em's bots, screens and elements.

export { afterForfeit } from "./after-forfeit.ts";
export { MOST_HANDS } from "./cardroom/fixed-cards.ts";
export { handsIn, historiesOf } from "./histories.ts";
export { inChips, nearestIn, totalForShare } from "./sizing.ts";
export { amountText } from "./words.ts";
