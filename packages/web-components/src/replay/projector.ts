import { readRecord, recordsIn } from "@parlour/core";
import { Playlist, type Playback } from "@parlour/table/internal";
import type { GameErrorDetail } from "../dom/events.ts";
import { problemWith } from "../dom/problem.ts";
import type { GameElement } from "../element/game-element.ts";
import { newElementOf } from "../element/new-element.ts";

/** One game of a file, on a read-only element of its kind. */
export interface Showing {
  readonly index: number;
  readonly playback: Playback;
  readonly element: GameElement;
}

/** A file's records, and where to say that each is if it fails. */
interface File {
  readonly playlist: Playlist;
  readonly places: readonly string[];
}

/** Puts one game of a file at a time on show. What it refuses leaves the last one there. */
export class Projector {
  #file = fileOf(null);
  #showing: Showing | null = null;

  get showing(): Showing | null {
    return this.#showing;
  }

  get gameCount(): number {
    return this.#file.places.length;
  }

  /** Whether the last game has been shown to its end. */
  get isAtEnd(): boolean {
    const showing = this.#showing;
    return showing?.index === this.gameCount - 1 && showing.playback.position === showing.playback.length;
  }

  /** Takes a record, a list of them or a file's text, and shows its first game. Gives what is wrong, if anything. */
  load(given: unknown): GameErrorDetail | null {
    let file = this.#file;
    return problemWith(() => (file = fileOf(given)), "record") ?? this.show(0, file);
  }

  show(index: number, file = this.#file): GameErrorDetail | null {
    return problemWith(() => {
      this.#showing = index < file.places.length ? this.#open(file.playlist, index) : null;
      this.#file = file;
    }, file.places[index]);
  }

  #open(playlist: Playlist, index: number): Showing {
    const { game: id } = readRecord(playlist.records[index]);
    const element = this.#showing?.element.game.id === id ? this.#showing.element : newElementOf(id);
    const playback = playlist.open(index, element.game);
    playback.windTo(0);
    element.readOnly = true;
    element.setAttribute("exportparts", "frame, table, headline, status, scores, rules");
    element.sitAt(playback);
    return { index, playback, element };
  }
}

function fileOf(given: unknown): File {
  const file = (records: readonly unknown[], places: readonly string[]): File => ({
    playlist: new Playlist(records),
    places,
  });
  if (given === null || given === undefined || given === "") return file([], []);
  if (Array.isArray(given))
    return file(
      given,
      given.map((_, index) => `record ${index + 1}`),
    );
  if (typeof given !== "string") return file([given], ["record"]);
  const found = recordsIn(given);
  return file(
    found.map(({ data }) => data),
    found.map(({ line }) => `record, line ${line}`),
  );
}
