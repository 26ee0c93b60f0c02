import type { Game, Language } from "@parlour/core";
import { ENGLISH } from "@parlour/core/internal";
import type { GameOnOffer } from "@parlour/table/internal";
import { isPageLanguage, pageLanguage } from "../site/language-switch.ts";

/** What the server says of a game. A built-in one has the translations that the page has for it. */
export type OfferedGame = Omit<GameOnOffer, "translations"> & Pick<Game, "translations">;

/** A game of one's own stays English, unless the server sends its words in the page's language. */
export function languageOfGame({ isBuiltIn, translations = {} }: OfferedGame): Language {
  return isBuiltIn || pageLanguage().tag in translations ? pageLanguage() : ENGLISH;
}

/** The page's language if it isn't English. Otherwise the browser may ask for one that only the game has. */
export function inReadersLanguage<Text>(
  english: Text,
  translated: Readonly<Record<string, Text>> = {},
): Text {
  const texts = new Map(Object.entries(translated).map(([tag, text]) => [tag.toLowerCase(), text]));
  const { tag } = pageLanguage();
  if (tag !== ENGLISH.tag) return texts.get(tag) ?? english;
  const asked = navigator.languages.flatMap((each) => [
    each.toLowerCase(),
    each.toLowerCase().replace(/-.*/, ""),
  ]);
  // A reader whose browser asks for a language of the page's own has chosen English over it.
  const first = asked.find((each) => isPageLanguage(each) || texts.has(each)) ?? ENGLISH.tag;
  return isPageLanguage(first) ? english : (texts.get(first) ?? english);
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
