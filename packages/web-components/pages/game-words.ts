import type { Game, Language } from "@parlour/core";
import { ENGLISH } from "@parlour/core/internal";
import type { GameOnOffer } from "@parlour/table/internal";
import { pageLanguage } from "../site/language-switch.ts";

/** What the server says of a game, with the translations that the page has for a built-in one. */
export type OfferedGame = GameOnOffer & Pick<Game, "translations">;

/** A game of one's own has only the English that the server sends. */
export function languageOfGame({ isBuiltIn }: GameOnOffer): Language {
  return isBuiltIn ? pageLanguage() : ENGLISH;
}

export function wordsOf(game: OfferedGame): {
  title: string;
  summary: string;
  names: Record<string, string>;
  lang: string;
} {
  const language = languageOfGame(game);
  const english = { title: game.title, summary: game.summary, names: {} };
  const { title, summary, names } = language.phrases(game.id, english, game.translations);
  return { title, summary, names, lang: language.tag };
}
