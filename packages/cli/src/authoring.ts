// What a game's screen may use. It is published as `@parlour/cli/screen`, and the built-in screens use nothing else.

export type { Canvas, Colours, FollowUp, Question, Screen, Style } from "./terminal/screens/screen.ts";
export type { LineKeys } from "./terminal/input/input.ts";

export { blockWidth, columns, grid, sideBySide } from "./terminal/layout.ts";
export { packed, padEnd, printable, shortened, widthOf, wrap } from "./terminal/text.ts";

export { drawCard, drawFan, drawGap, drawSmall } from "./terminal/screens/cards.ts";
export { drawDecks } from "./terminal/screens/decks.ts";
export { whoHas } from "./terminal/screens/who-has.ts";
export { terminalPhrases } from "./terminal/input/phrases.ts";
