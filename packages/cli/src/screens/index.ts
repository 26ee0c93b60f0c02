import type { Game } from "@parlour/core";
import { printable } from "../terminal/text.ts";
import { builtInGame } from "../lookup/find-game.ts";
import { diceScreen } from "./dice.ts";
import { explorationScreen } from "./exploration.ts";
import { highCardScreen } from "./high-card.ts";
import { holdemScreen } from "./holdem/index.ts";
import { pokerScreen } from "./poker.ts";
import type { Screen } from "./screen.ts";
import { ticTacToeScreen } from "./tic-tac-toe.ts";
import { warScreen } from "./war.ts";

const SCREENS = new Map<string, Screen>([
  ["dice", diceScreen],
  ["exploration", explorationScreen],
  ["high-card", highCardScreen],
  ["holdem", holdemScreen],
  ["poker", pokerScreen],
  ["tic-tac-toe", ticTacToeScreen],
  ["war", warScreen],
]);

/** A game from outside is drawn by its own `words.picture`, even if it has a built-in game's id. */
export function screenFor(game: Game): Screen {
  const screen = builtInGame(game.id) === game ? SCREENS.get(game.id) : undefined;
  return screen ?? { draw: ({ view, words }) => words.picture?.(view).map(printable) ?? [] };
}
