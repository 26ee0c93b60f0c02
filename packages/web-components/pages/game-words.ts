import { ENGLISH, type Language } from "@parlour/core/internal/language";
import type { GameOnOffer } from "@parlour/remote/internal";
import { pageLanguage } from "../site/language-switch.ts";

/** A game of one's own has only the English that the server sends. */
export function languageOfGame({ isBuiltIn }: GameOnOffer): Language {
  return isBuiltIn ? pageLanguage() : ENGLISH;
}

export function wordsOf(game: GameOnOffer): { title: string; summary: string; lang: string } {
  const language = languageOfGame(game);
  const { title, summary } = language.phrases(game.id, { title: game.title, summary: game.summary });
  return { title, summary, lang: language.tag };
}
