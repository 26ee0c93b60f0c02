export { button } from "./button.ts";
export { define } from "./define.ts";
export type { GameErrorDetail, GameMoveDetail, GameOverDetail } from "./events.ts";
export { GameElement } from "./game-element.ts";
export { shift } from "./motion.ts";
export type { Scene } from "./scene.ts";
export { optionProperties, type OptionProperties } from "./settings.ts";
