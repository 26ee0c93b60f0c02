import type { Game, GameTypes, Seat } from "@parlour/core";
import { ENGLISH } from "@parlour/core/internal/language";
import { Narration, type TableState } from "@parlour/table/internal";
import { screenFor } from "../screens/index.ts";
import type { Canvas, Screen } from "../screens/screen.ts";
import type { Output } from "../terminal/output.ts";
import { printable, whoHas } from "../terminal/text.ts";

/** Turns a game's states into lines, as it is played or replayed. */
export class Narrator {
  readonly game: Game;
  readonly screen: Screen;
  readonly #output: Output;

  constructor(game: Game, output: Output) {
    this.game = game;
    this.screen = screenFor(game);
    this.#output = output;
  }

  canvas(state: TableState): Canvas<GameTypes> {
    const { colours, width, isTerminal } = this.#output;
    const nameOf = (seat: Seat): string => printable(this.words(state).nameOf(seat));
    return { view: state.view, outcome: state.outcome, nameOf, colours, width, isTerminal };
  }

  words(state: TableState): Narration {
    return new Narration(this.game, state, ENGLISH);
  }

  /** For a new game, or one that is taken up in the middle. */
  beginning(state: TableState, seed: string | undefined): string[] {
    const { bold, dim } = this.#output.colours;
    const title =
      bold(printable(this.game.words.title)) + (seed ? ` ${dim(`(seed ${printable(seed)})`)}` : "");
    if (state.moveCount > 0) return [`${title} goes on after move ${state.moveCount}.`, ...this.#told(state)];
    return [
      title,
      ...(this.screen.drawOpening?.(state.opening, this.canvas(state)) ?? []),
      ...this.#told(state),
    ];
  }

  takingBack(state: TableState): string[] {
    return ["", `Back to move ${state.moveCount + 1}.`, ...this.#picture(state)];
  }

  /** What has just happened, and the table after it. */
  latest(state: TableState): string[] {
    const runsOn = this.screen.isBrisk && this.#output.isTerminal;
    return [...(runsOn ? [] : [""]), ...this.#told(state)];
  }

  /** The same with the picture on top, where it keeps still while one frame replaces another. */
  frame(state: TableState): string[] {
    return ["", ...this.#picture(state), ...this.words(state).tell().map(printable)];
  }

  ending(state: TableState): string[] {
    const verdict = this.words(state).verdict ?? `The game stands unfinished after move ${state.moveCount}.`;
    const picture = state.outcome && this.screen.drawEnding?.(this.canvas(state));
    return ["", this.#output.colours.bold(printable(verdict)), ...(picture ?? [])];
  }

  score(state: TableState): string {
    return `Score: ${whoHas(state.scores, this.words(state).nameOf)}.`;
  }

  #told(state: TableState): string[] {
    return [...this.words(state).tell().map(printable), ...this.#picture(state)];
  }

  #picture(state: TableState): string[] {
    return this.screen.draw?.(this.canvas(state)) ?? [];
  }
}

/** The line that `--json` prints for a game, from a spectator's state. */
export function summaryOf(
  { game, seed }: { game: string; seed: string },
  { outcome, view }: TableState,
): object {
  return { game, seed, outcome, view };
}
