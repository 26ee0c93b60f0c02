import { matchText, type MatchRecords } from "@parlour/table/internal";
import { DataError } from "../../terminal/errors.ts";
import type { SaveFile } from "./save-file.ts";
import { localised } from "../../terminal/language.ts";
import { stderr, type Output } from "../../terminal/output.ts";
import { savingPhrases } from "./phrases.ts";

// Saving takes at most a fifth of the time, however long the record grows.
const REST_PER_SAVE = 4;

/**
 * Saves a match so that the file holds every move that has been shown. When moves come faster than saves, the output is
 * held back until the next save, instead of the game.
 */
export class Autosave {
  readonly file: SaveFile;
  readonly #output: Output;
  readonly #match: MatchRecords;
  #restUntil = 0;
  #timer: NodeJS.Timeout | undefined;
  /** Why the last save failed, if it did. */
  #problem: string | undefined;

  /** A new file is written at once. If that fails it throws, since no move is at stake yet. */
  constructor(match: MatchRecords, file: SaveFile, output: Output) {
    this.#match = match;
    this.file = file;
    this.#output = output;
    if (file.isNew) this.#write();
  }

  readonly keep = (): void => {
    const rest = this.#restUntil - performance.now();
    if (rest <= 0) {
      this.#save();
    } else {
      this.#timer ??= setTimeout(this.#save, rest);
      this.#output.hold(this.#save);
    }
  };

  /** Tries a last time if need be, and says whether every move is in the file. */
  close(): boolean {
    if (this.#timer ?? this.#problem) this.#save();
    return this.#problem === undefined;
  }

  /** Stops saving to a file that is no longer needed. Unlike `close`, it doesn't retry a save that failed. */
  abandon(): void {
    if (this.#timer) this.#save();
  }

  /** A failure ends no game, and is told only once. */
  readonly #save = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const began = performance.now();
    try {
      this.#write();
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      if (error.message !== this.#problem) this.#tell(localised(savingPhrases).triesAgain(error.message));
      this.#problem = error.message;
    }
    this.#restUntil = performance.now() + REST_PER_SAVE * (performance.now() - began);
    this.#output.release();
  };

  #write(): void {
    const { path } = this.file;
    this.file.write(matchText(this.#match.records));
    if (this.file.path !== path) this.#tell(localised(savingPhrases).savedBeside(path, this.file.path));
    else if (this.#problem !== undefined) this.#tell(localised(savingPhrases).savedAtLast(path));
    this.#problem = undefined;
  }

  /** After whatever was held back, so that the two streams keep their order. */
  #tell(news: string): void {
    this.#output.release();
    this.#output.flush();
    stderr.say(news, stderr.colours.yellow);
  }
}
