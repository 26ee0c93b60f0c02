import type { GameTypes, Seat, Session, Story } from "@parlour/core";
import { screenFor } from "../screens/index.ts";
import type { Canvas, Screen } from "../screens/screen.ts";
import type { Output } from "../terminal/output.ts";
import { printable } from "../terminal/text.ts";

/** Tells and draws one game, as it is played or replayed. */
export class Narrator {
  readonly screen: Screen;
  readonly #session: Session;
  readonly #output: Output;

  constructor(session: Session, output: Output) {
    this.screen = screenFor(session.game);
    this.#session = session;
    this.#output = output;
  }

  canvas(seat: Seat | null = null): Canvas<GameTypes> {
    const { colours, width, isTerminal } = this.#output;
    const nameOf = (named: Seat): string => printable(this.#session.nameOf(named));
    return { view: this.#session.view(seat), nameOf, colours, width, isTerminal };
  }

  opening(): string[] {
    const { opening } = this.#session;
    const drawing = this.screen.drawOpening?.(opening.happenings, this.canvas()) ?? [];
    return [this.#title, ...drawing, ...this.#told(opening)];
  }

  /** For a game that is taken up in the middle. */
  resumption(): string[] {
    const { moveCount } = this.#session;
    return [`${this.#title} goes on after move ${moveCount}.`, ...this.#told(this.#session.lastMove)];
  }

  takingBack(): string[] {
    return ["", `Back to move ${this.#session.moveCount + 1}.`, ...this.#picture()];
  }

  /** The last move's sentences, and the table after it. */
  latest(): string[] {
    return ["", ...this.#told(this.#session.lastMove)];
  }

  /** The same with the picture on top, where it keeps still while one frame replaces another. */
  frame(): string[] {
    return ["", ...this.#picture(), ...(this.#session.lastMove?.sentences.map(printable) ?? [])];
  }

  ending(): string[] {
    const { verdict, moveCount } = this.#session;
    return [
      "",
      this.#output.colours.bold(printable(verdict ?? `The game stands unfinished after move ${moveCount}.`)),
    ];
  }

  get #title(): string {
    const { game, setup } = this.#session;
    const { bold, dim } = this.#output.colours;
    return `${bold(printable(game.words.title))} ${dim(`(seed ${printable(setup.seed)})`)}`;
  }

  #told(story: Story | null): string[] {
    return [...(story?.sentences.map(printable) ?? []), ...this.#picture()];
  }

  #picture(): string[] {
    return this.screen.draw?.(this.canvas()) ?? [];
  }
}

/** The line that `--json` prints for a game. */
export function summaryOf(session: Session): object {
  return { game: session.game.id, seed: session.setup.seed, outcome: session.outcome, view: session.view() };
}
