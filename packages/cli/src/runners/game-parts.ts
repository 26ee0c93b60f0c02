import { botsFor, type Critic, type Roster } from "@parlour/bots";
import { criticFor } from "@parlour/bots/internal";
import type { Game, GameTypes } from "@parlour/core";
import type { AnyCatalogue } from "@parlour/core/internal";
import { BUILT_IN_MODULES } from "../games/index.ts";
import { drawLayout } from "../terminal/screens/layout/table.ts";
import type { Screen } from "../terminal/screens/screen.ts";
import { printable } from "../terminal/text.ts";

/** What a game's module exports, be it built in or someone's own. */
export interface GameModule {
  readonly default: Game;
  readonly screen?: Screen;
  /** Strongest first. */
  readonly bots?: Roster;
  readonly critic?: Critic<GameTypes>;
  /** Catalogues, as `--lang` takes one. */
  readonly languages?: readonly AnyCatalogue[];
}

/** By the game itself and never by its id, so that a game which shares an id with another gets none of its parts. */
const modules = new Map<Game, GameModule>();
for (const module of BUILT_IN_MODULES) addModule(module);

/** A module that exports a built-in game keeps those parts of it that it doesn't replace. */
export function addModule(module: GameModule): void {
  modules.set(module.default, { ...modules.get(module.default), ...module });
}

const PICTURE_SCREEN: Screen = {
  draw: ({ view, words, nameOf }) => words.picture?.(view, nameOf).map(printable) ?? [],
};

export function screenOf(game: Game): Screen {
  const own = modules.get(game)?.screen;
  if (!game.words.layout) return own ?? PICTURE_SCREEN;
  // A screen may only ask its own questions, and leave the drawing to the layout.
  const hasQuickMoves = game.rules.privateHands !== false;
  return own?.draw ? own : { draw: drawLayout, drawsWhenNeeded: true, hasQuickMoves, ...own };
}

/** The module's catalogues, and an empty one for each language that the game itself has words in. */
export function cataloguesOf(game: Game): AnyCatalogue[] {
  const carried = Object.keys(game.translations ?? {}).map((lang) => ({ lang }));
  return [...carried, ...(modules.get(game)?.languages ?? [])];
}

/** The module's bots, and then the built-in ones that can play the game, unless their names are taken. */
export function botsOf(game: Game): Roster {
  const own = modules.get(game)?.bots ?? [];
  const names = own.map(({ name }) => name.toLowerCase());
  return [...own, ...botsFor(game).filter(({ name }) => !names.includes(name))];
}

/** Without a critic, the game's strongest bot reviews. Null if that plays at random. */
export function criticOf(game: Game): Critic<GameTypes> | null {
  return modules.get(game)?.critic ?? criticFor(game, botsOf(game));
}
