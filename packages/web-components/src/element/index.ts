// All that a game's element is made with, whether it is built in or not.

export { define } from "../dom/define.ts";
export { bareElementFor, type GameElementClass } from "./bare-element-for.ts";
export { elementFor, type GameModule } from "./element-for.ts";
export type { GameErrorDetail, GameMoveDetail, GameOverDetail } from "../dom/events.ts";
export { GameElement } from "./game-element.ts";
export type { Scene } from "../frame/scene.ts";

// Headlines and controls
export { band, closingBand, shortName } from "../frame/band.ts";
export { button } from "../frame/button.ts";
export { gameOverBand } from "../frame/game-over-band.ts";
export { gridKeys } from "../dom/grid.ts";
export { inputModeFor } from "../frame/number-field.ts";
export { seatName } from "../frame/seat-name.ts";
export { moveLabel } from "../frame/move-label.ts";

// Motion
export { shift, type Stage } from "../dom/motion.ts";

// Cards
export { dealHands, emptyHand, handStyles, heldCard } from "../pieces/hand.ts";
export { dealFrom, pile, pileStyles } from "../pieces/pile.ts";
export { threeDecks, threeDecksStyles } from "../pieces/three-decks.ts";
