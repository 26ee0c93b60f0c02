export { band, closingBand } from "../frame/band.ts";
export { button } from "../frame/button.ts";
export { define } from "../dom/define.ts";
export { elementFor, type GameElementClass } from "./element-for.ts";
export type { GameErrorDetail, GameMoveDetail, GameOverDetail } from "../dom/events.ts";
export { GameElement } from "./game-element.ts";
export { gridKeys } from "../dom/grid.ts";
export type { Stage } from "../dom/motion.ts";
export type { Scene } from "../frame/scene.ts";
