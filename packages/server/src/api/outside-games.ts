import { games as builtIn, wordsIn, type Game, type Language } from "@parlour/core";

/** What a server is given for the games that a browser has no code for. */
export interface OutsideGames {
  /** The languages besides English that a game is sent in. */
  readonly languagesFor?: (game: Game) => readonly Language[];
  /** The text of scripts that define elements for those games. */
  readonly scripts?: readonly string[];
}

export function scriptAddress(index: number): string {
  return `/elements/${index + 1}.js`;
}

/** What the lobby and a table's page need to know of such a game. Nothing, for a built-in one. */
export function describeOutside(
  game: Game,
  { languagesFor, scripts = [] }: OutsideGames,
): { translations?: Record<string, object>; scripts?: string[] } {
  if (builtIn.includes(game)) return {};
  const translations = (languagesFor?.(game) ?? []).flatMap((language) => {
    const { title, summary, options, names } = wordsIn(language, game);
    const isTranslated = title !== game.words.title || summary !== game.words.summary || (options ?? names);
    return isTranslated ? [[language.tag, { title, summary, options, names }] as const] : [];
  });
  return {
    translations: Object.fromEntries(translations),
    scripts: scripts.map((_, index) => scriptAddress(index)),
  };
}
