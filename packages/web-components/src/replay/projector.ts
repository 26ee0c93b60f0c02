import type { FiledGame } from "@parlour/table/internal";
import type { GameErrorDetail } from "../dom/events.ts";
import { problemWith } from "../dom/problem.ts";
import type { GameElement } from "../element/game-element.ts";
import { newElementOf } from "../element/new-element.ts";
import { gamesIn, type NotedPlayback } from "./filed-games.ts";

/** One game of a file, on a read-only element of its kind. */
export interface Showing {
  readonly playback: NotedPlayback;
  readonly element: GameElement;
}

/** Puts one game of a file at a time on show. A bad game keeps its place among the others, with nothing to show. */
export class Projector {
  #file = gamesIn(null);
  #index = 0;
  #showing: Showing | null = null;

  get index(): number {
    return this.#index;
  }

  get showing(): Showing | null {
    return this.#showing;
  }

  get gameCount(): number {
    return this.#file.length;
  }

  /** Whether this game has no more moves to show. */
  get isAtEndOfGame(): boolean {
    const playback = this.#showing?.playback;
    return playback?.position === playback?.length;
  }

  /** Whether the last game has been shown to its end. */
  get isAtEnd(): boolean {
    return this.#index >= this.gameCount - 1 && this.isAtEndOfGame;
  }

  /** Takes a record, a list of them or a file's text, and shows its first game. Gives what is wrong, if anything. */
  load(given: unknown): GameErrorDetail | null {
    let file = this.#file;
    return problemWith(() => (file = gamesIn(given)), "record") ?? this.show(0, file);
  }

  show(index: number, file = this.#file): GameErrorDetail | null {
    const game = file[index];
    let showing: Showing | null = null;
    const problem = problemWith(() => {
      if (game) showing = this.#open(game);
    }, game?.place);
    // A file whose only game is bad is refused whole, and leaves the last one on show.
    if (!problem || file.length > 1) [this.#file, this.#index, this.#showing] = [file, index, showing];
    return problem;
  }

  #open(game: FiledGame): Showing {
    const id = game.id();
    const element = this.#showing?.element.game.id === id ? this.#showing.element : newElementOf(id);
    const playback = game.open(element.game);
    playback.windTo(0);
    element.readOnly = true;
    element.setAttribute("exportparts", "frame, table, headline, status, scores, rules");
    element.showTable(playback);
    return { playback, element };
  }
}
