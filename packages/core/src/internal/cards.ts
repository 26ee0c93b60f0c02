// For frontends and bots that read, draw or name cards, or size a bet.

export { UNKNOWN } from "../games/holdem/cardroom/cards.ts";
export { holdemOptions } from "../games/holdem/cardroom/options.ts";
export { inChips, nearestIn, totalForShare } from "../games/holdem/sizing.ts";
export { amountText } from "../games/holdem/words.ts";
export { refuseRepeats } from "../pieces/card-text.ts";
export { cardPhrases } from "../pieces/phrases.ts";
export type { DeckOrder, DecksShown } from "../pieces/three-decks.ts";
export { describeRanking, nameOfHand } from "../ranking/describe.ts";
export { bestOf } from "../ranking/rivals.ts";
export { handPhrases } from "../ranking/phrases.ts";
