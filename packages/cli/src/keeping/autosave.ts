import { matchText, type MatchRecords } from "@parlour/table/internal";
import { DataError } from "../failures/failures.ts";
import type { SaveFile } from "../files/save-file.ts";
import { spoken } from "../reader/language.ts";
import { stderr, type Output } from "../terminal/output.ts";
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
    if (!file.isNew) return;
    const news = this.#tryToWrite();
    if (this.#problem !== undefined) throw new DataError(this.#problem);
    if (news !== undefined) stderr.say(news, stderr.colours.yellow);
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

  /** Says whether every move is in the file. If not, it prints what the file should have held, so that nothing is lost. */
  close(): boolean {
    if (this.#timer ?? this.#problem) this.#save();
    if (this.#problem === undefined) return true;
    stderr.say(spoken(savingPhrases).copyThis, stderr.colours.red);
    stderr.write(this.#text);
    process.exitCode = 1;
    return false;
  }

  /** Ends the saving to a file that is no longer needed, and so whose troubles no longer matter. */
  abandon(): void {
    if (this.#timer) this.#save();
  }

  get #text(): string {
    return matchText(this.#match.records);
  }

  readonly #save = (): void => {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const began = performance.now();
    const news = this.#tryToWrite();
    this.#restUntil = performance.now() + REST_PER_SAVE * (performance.now() - began);
    this.#output.release();
    if (news === undefined) return;
    this.#output.flush();
    stderr.say(news, stderr.colours.yellow);
  };

  /** Gives what the player should be told, which is each change of fortune once. */
  #tryToWrite(): string | undefined {
    const say = spoken(savingPhrases);
    const [{ path }, earlierProblem] = [this.file, this.#problem];
    try {
      this.file.write(this.#text);
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      this.#problem = error.message;
      if (this.#problem === earlierProblem) return undefined;
      return say.triesAgain(error.message);
    }
    this.#problem = undefined;
    if (this.file.path !== path) return say.savedBeside(path, this.file.path);
    return earlierProblem && say.savedAtLast(path);
  }
}
