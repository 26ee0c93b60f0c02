// French grammar, cards and poker hands, for a game's translation.

export { cardNamed, deckOption, pluralOfValue, shortOf, suitOf, tellDecks, theCard } from "./french/cards.ts";
export { agreeing, counted, de, listed, number, percent, quoted, typeset } from "./french/grammar.ts";
export { describeDecider, describeRanking, nameOfCategory, nameOfHand } from "./french/hands.ts";
export { notAMove, typedMoves } from "./french/typing.ts";
export { unaccented } from "./language/unaccented.ts";
