import type { Game } from "@parlour/core";
import { capitalised } from "@parlour/core/internal/basics";
import { moveWording, wordsIn, type Language } from "@parlour/core/internal/language";

/** What a move's button says, unless its game has something better. */
export function moveLabel(game: Game, move: string, language: Language): string {
  return capitalised(moveWording(wordsIn(language, game), move));
}
