import { ENGLISH, type Language } from "@parlour/core/internal";
import type { GameOnOffer } from "@parlour/table/internal";
import { pageLanguage } from "../site/language-switch.ts";

/** A game of one's own has only the English that the server sends. */
export function languageOfGame({ isBuiltIn }: GameOnOffer): Language {
  return isBuiltIn ? pageLanguage() : ENGLISH;
}

export function wordsOf(game: GameOnOffer): {
  title: string;
  summary: string;
  names: Record<string, string>;
  lang: string;
} {
  const language = languageOfGame(game);
  const { title, summary, names } = language.phrases(game.id, {
    title: game.title,
    summary: game.summary,
    names: {},
  });
  return { title, summary, names, lang: language.tag };
}
