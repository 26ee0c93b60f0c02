import type { Game } from "@parlour/core";
import { capitalised, moveWording, wordsIn, type Language } from "@parlour/core/internal";

/** What a move's button says, unless its game has something better. */
export function moveLabel(game: Game, move: string, language: Language): string {
  return capitalised(moveWording(wordsIn(language, game), move));
}
