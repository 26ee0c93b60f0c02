import { resolve } from "node:path";
import { isBegun, matchText, type MatchRecords, type MatchStore } from "@parlour/table/internal";
import { DataError, EXIT } from "../../terminal/errors.ts";
import { SaveFile } from "./save-file.ts";
import { languageFlags, localised } from "../../terminal/language.ts";
import { wordFor } from "../../terminal/input/answers.ts";
import { stderr, type Output } from "../../terminal/output.ts";
import { printable, shellWord } from "../../terminal/text.ts";
import { Autosave } from "./autosave.ts";
import { keepFinished } from "./finished-matches.ts";
import { isInStateFolder, isLastKept, newKeptFile, pointTo, stopPointingTo } from "./kept-matches.ts";
import { savingPhrases } from "./phrases.ts";

interface Saving {
  readonly gameId: string;
  readonly output: Output;
  /** The file that the call named, if it named one. */
  readonly file: SaveFile | undefined;
  /** Whether people play at a terminal. Otherwise nothing is written unasked. */
  readonly isInteractive: boolean;
  /** Whether the record must stay off the screen until the match is over. */
  readonly hidesSeed: boolean;
  /** The flags that `resume` needs for a game or bots of one's own, because a record never loads code. */
  readonly gameFlags: readonly string[];
  readonly seatFlags: readonly string[];
}

/** Decides where a match is saved: in the file that the player last named, or failing that in the state folder. */
export class MatchSaver implements MatchStore {
  readonly #match: MatchRecords;
  readonly #saving: Saving;
  #autosave: Autosave | undefined;
  /** The player's own save that the state folder has a pointer to. */
  #listed: string | undefined;
  #mayUseStateFolder: boolean;

  /** Throws if a file that is yet to be made can't be. */
  constructor(match: MatchRecords, saving: Saving) {
    this.#match = match;
    this.#saving = saving;
    this.#mayUseStateFolder = saving.isInteractive;
    if (saving.file) this.#autosave = new Autosave(match, saving.file, saving.output);
  }

  save(): void {
    if (this.#autosave) {
      this.#autosave.keep();
      this.#list();
    } else {
      this.#withStateFolder(() => {
        // Asked last, since it copies the record, which a long game can't afford after every move.
        if (!isBegun(this.#match)) return;
        this.#autosave = new Autosave(this.#match, newKeptFile(this.#saving.gameId), this.#saving.output);
      });
    }
  }

  /** Moves the saving to a new file. If that can't be made, it throws, and nothing has changed. */
  saveAs(path: string): void {
    const earlier = this.#autosave;
    if (earlier && resolve(earlier.file.path) === resolve(path)) return;
    this.#autosave = new Autosave(this.#match, SaveFile.toCreate(path), this.#saving.output);
    earlier?.abandon();
    if (earlier) this.#forget(earlier.file);
    this.#list();
  }

  /** The last save. A player at a terminal is told how to review a finished match, and how to go on with any other. */
  close({ isFinished }: { isFinished: boolean }): void {
    const autosave = this.#autosave;
    if (!autosave) return;
    if (isFinished) this.#finish(autosave);
    else this.#suspend(autosave);
  }

  /** A match that has no file of the player's moves to the finished ones. If it can't, it stays where it is. */
  #finish(autosave: Autosave): void {
    const { file } = autosave;
    const { gameId, output, isInteractive, gameFlags } = this.#saving;
    const isOwn = !isInStateFolder(file.path);
    const moved = isOwn ? undefined : unlessRefused(() => keepFinished(gameId, this.#text));
    if (moved) autosave.abandon();
    else if (!autosave.close()) {
      this.#printMatch();
      return;
    }
    if (moved ?? isOwn) this.#forget(file);
    if (!isInteractive) return;
    output.say(localised(savingPhrases).toReview);
    // Unwrapped, so that it can be copied.
    output.write(`  ${printable(callOf("replay", [moved ?? file.path, ...gameFlags]))}\n`);
  }

  #suspend(autosave: Autosave): void {
    const { output, isInteractive, hidesSeed } = this.#saving;
    const say = localised(savingPhrases);
    if (autosave.close()) {
      if (!isInteractive) return;
      this.#list();
      const { path } = autosave.file;
      const isOwn = !isInStateFolder(path);
      output.say(
        say[isOwn ? "isSaved" : "isKept"](this.#resumeCall(isOwn || !isLastKept(path) ? [path] : [])),
      );
      return;
    }
    // A printed record would show everyone the seed, so the state folder is tried first.
    const copy = hidesSeed ? unlessRefused(() => this.#copyToStateFolder()) : undefined;
    process.exitCode = EXIT.badData;
    if (copy === undefined) this.#printMatch();
    else stderr.say(say.isKept(this.#resumeCall([copy])), stderr.colours.yellow);
  }

  #copyToStateFolder(): string {
    const file = newKeptFile(this.#saving.gameId);
    file.write(this.#text);
    return file.path;
  }

  /** The last resort, so that nothing is lost. */
  #printMatch(): void {
    stderr.say(localised(savingPhrases).copyThis, stderr.colours.red);
    stderr.write(this.#text);
    process.exitCode = EXIT.badData;
  }

  get #text(): string {
    return matchText(this.#match.records);
  }

  #resumeCall(paths: readonly string[]): string {
    return callOf("resume", [...paths, ...this.#saving.gameFlags, ...this.#saving.seatFlags]);
  }

  #list(): void {
    const path = this.#autosave?.file.path;
    if (path === undefined || path === this.#listed || isInStateFolder(path)) return;
    this.#listed = path;
    this.#withStateFolder(() => {
      pointTo(path);
    });
  }

  #forget(file: SaveFile): void {
    if (isInStateFolder(file.path)) {
      file.remove();
    } else {
      this.#withStateFolder(() => {
        stopPointingTo(file.path);
      });
    }
  }

  /** Nobody asked for the state folder, so trouble with it ends no game, and is told only once. */
  #withStateFolder(work: () => void): void {
    if (!this.#mayUseStateFolder) return;
    try {
      work();
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      this.#mayUseStateFolder = false;
      if (this.#autosave) return;
      stderr.say(localised(savingPhrases).cantKeep(error.message, wordFor("save")), stderr.colours.yellow);
    }
  }
}

function callOf(command: string, words: readonly string[]): string {
  return ["parlour", command, ...[...words, ...languageFlags()].map(shellWord)].join(" ");
}

function unlessRefused(write: () => string): string | undefined {
  try {
    return write();
  } catch (error) {
    if (error instanceof DataError) return undefined;
    throw error;
  }
}
