import type { Game } from "@parlour/core";
import { printable } from "../terminal/text.ts";
import { builtInGame } from "../runners/find-game.ts";
import { diceScreen } from "./dice/screen.ts";
import { explorationScreen } from "./exploration/screen.ts";
import { highCardScreen } from "./high-card/screen.ts";
import { holdemScreen } from "./holdem/screen.ts";
import { pokerScreen } from "./poker/screen.ts";
import type { Screen } from "../terminal/screens/screen.ts";
import { ticTacToeScreen } from "./tic-tac-toe/screen.ts";
import { warScreen } from "./war/screen.ts";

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
