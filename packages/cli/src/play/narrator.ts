import type { GameTypes, Seat, Session, Story } from "@parlour/core";
import { screenFor } from "../screens/index.ts";
import type { Scene, Screen } from "../screens/screen.ts";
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

  scene(seat: Seat | null = null): Scene<GameTypes> {
    const { colours, width, isTerminal } = this.#output;
    const nameOf = (named: Seat): string => printable(this.#session.nameOf(named));
    return { view: this.#session.view(seat), nameOf, colours, width, isTerminal };
  }

  opening(): string[] {
    const { game, setup, opening } = this.#session;
    const { bold, dim } = this.#output.colours;
    const title = `${bold(printable(game.words.title))} ${dim(`(seed ${printable(setup.seed)})`)}`;
    return [title, ...this.#told(opening)];
  }

  /** The last move's sentences, and the table after it. */
  latest(): string[] {
    return ["", ...this.#told(this.#session.lastMove ?? this.#session.opening)];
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

  #told({ sentences }: Story): string[] {
    return [...sentences.map(printable), ...this.#picture()];
  }

  #picture(): string[] {
    return this.screen.draw?.(this.scene()) ?? [];
  }
}

/** The line that `--json` prints for a game. */
export function summaryOf(session: Session): object {
  return { game: session.game.id, seed: session.setup.seed, outcome: session.outcome, view: session.view() };
}
