// For each package's French, which builds on the core's. Nothing that is loaded for English may import it.

export { atPlace, nameOfMove as nameOfExplorationMove } from "../french/games/exploration.ts";
export { agreeing, counted, de, listed, number, percent, quoted, typeset } from "../french/grammar.ts";
export { coreFrench, type CoreBooks } from "../french/index.ts";
export { numbersFrench } from "../french/numbers.ts";
export { typedGamesFrench, type TypedGameBooks } from "../french/typing.ts";
