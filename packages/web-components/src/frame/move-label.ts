import { capitalised, moveWording, wordsIn, type Game, type Language } from "@parlour/core";

/** What a move's button says, unless its game has something better. */
export function moveLabel(game: Game, move: string, language: Language): string {
  return capitalised(moveWording(wordsIn(language, game), move));
}
