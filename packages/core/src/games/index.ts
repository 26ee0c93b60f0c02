import type { BooksOf, Game, HistoryFormat, Typing } from "../authoring.ts";
import { dice } from "./dice/index.ts";
import { exploration } from "./exploration/index.ts";
import { hearts } from "./hearts/index.ts";
import type { layoutPhrases as heartsPhrases } from "./hearts/phrases.ts";
import { highCard } from "./high-card/index.ts";
import { handHistories } from "./holdem/histories.ts";
import { holdem } from "./holdem/index.ts";
import type { notePhrases } from "./holdem/phh/phrases.ts";
import { poker } from "./poker/index.ts";
import { ticTacToe } from "./tic-tac-toe/index.ts";
import { war } from "./war/index.ts";

const byId = {
  war,
  dice,
  "tic-tac-toe": ticTacToe,
  exploration,
  "high-card": highCard,
  poker,
  holdem,
  hearts,
};

/** Every built-in game, in the order that lists show them. Importing this bundles them all. */
export const games: readonly Game[] = Object.freeze(Object.values(byId));

/** The formats of other programs that built-in games can be read from and written in. */
export const historyFormats: readonly HistoryFormat[] = [handHistories];

/** Every phrase of the built-in games, book by book. Their French is complete, so it gives the shape. */
export type TypedGameBooks = {
  readonly [Id in keyof typeof byId]: NonNullable<(typeof byId)[Id]["translations"]>["fr"];
} & BooksOf<typeof notePhrases | typeof heartsPhrases>;

/** The same for a page, where no move is typed and no table is drawn in text. */
export type GameBooks = {
  readonly [Name in keyof TypedGameBooks]: Omit<TypedGameBooks[Name], keyof Typing | "picture">;
};
