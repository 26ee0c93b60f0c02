// French grammar, for a game's translation.

export { agreeing, counted, de, listed, number, percent, quoted, typeset } from "./french/grammar.ts";
