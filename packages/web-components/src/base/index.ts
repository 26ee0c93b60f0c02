export { band, closingBand } from "./band.ts";
export { button } from "./button.ts";
export { define } from "./define.ts";
export { elementFor, type GameElementClass } from "./element-for.ts";
export type { GameErrorDetail, GameMoveDetail, GameOverDetail } from "./events.ts";
export { GameElement } from "./game-element.ts";
export { gridKeys } from "./grid.ts";
export type { Stage } from "./motion.ts";
export type { Scene } from "./scene.ts";
