import { botsFor, type Critic, type Roster } from "@parlour/bots";
import { criticFor } from "@parlour/bots/internal";
import type { Game, GameTypes } from "@parlour/core";
import { BUILT_IN_MODULES } from "../games/index.ts";
import type { Screen } from "../terminal/screens/screen.ts";
import { printable } from "../terminal/text.ts";

/** What a game's module exports, be it built in or someone's own. */
export interface GameModule {
  readonly default: Game;
  readonly screen?: Screen;
  /** Strongest first. */
  readonly bots?: Roster;
  readonly critic?: Critic<GameTypes>;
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
  return modules.get(game)?.screen ?? PICTURE_SCREEN;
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
