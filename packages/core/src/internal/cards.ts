// For frontends that read, draw or name cards.

export { amountText } from "../games/holdem/picture.ts";
export { refuseRepeats } from "../pieces/card-text.ts";
export type { DecksShown } from "../pieces/three-decks.ts";
export { bestOf, describeRanking, nameOfHand } from "../ranking/describe.ts";
