import { resolve } from "node:path";
import { isBegun, type MatchRecords } from "@parlour/table/internal";
import { DataError } from "../failures/failures.ts";
import { SaveFile } from "../files/save-file.ts";
import { languageFlags, spoken } from "../reader/language.ts";
import { wordFor } from "../prompts/answers.ts";
import { stderr, type Output } from "../terminal/output.ts";
import { shellWord } from "../terminal/text.ts";
import { Autosave } from "./autosave.ts";
import { isInStateFolder, isLastKept, newKeptFile, pointTo, stopPointingTo } from "./kept-matches.ts";
import { savingPhrases } from "./phrases.ts";

interface Saving {
  readonly gameId: string;
  readonly output: Output;
  /** The file that the call named, if it named one. */
  readonly file: SaveFile | undefined;
  /** Whether people play at a terminal. Otherwise nothing is written unasked. */
  readonly isAttended: boolean;
  /** What `resume` must be told again, because a record never loads code. */
  readonly resumeFlags: readonly string[];
}

/** Says where a match is saved: in the file that the player last named, or failing that in the state folder. */
export class MatchSaver {
  readonly #match: MatchRecords;
  readonly #saving: Saving;
  #autosave: Autosave | undefined;
  /** The save that the state folder has been told of. */
  #listed: string | undefined;
  #mayUseStateFolder: boolean;

  /** Throws if a file that is yet to be made can't be. */
  constructor(match: MatchRecords, saving: Saving) {
    this.#match = match;
    this.#saving = saving;
    this.#mayUseStateFolder = saving.isAttended;
    if (saving.file) this.#autosave = new Autosave(match, saving.file, saving.output);
  }

  keep(): void {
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

  /** The last save. A match that is finished leaves the state folder, and of any other the player is told how to go on. */
  close({ isFinished }: { isFinished: boolean }): void {
    const autosave = this.#autosave;
    if (!autosave) return;
    const { output, isAttended, resumeFlags } = this.#saving;
    const isOwn = !isInStateFolder(autosave.file.path);
    if (isFinished && !isOwn) autosave.abandon();
    else if (!autosave.close()) return;

    if (isFinished) {
      this.#forget(autosave.file);
    } else if (isAttended) {
      this.#list();
      const words = [
        ...(isOwn || !isLastKept(autosave.file.path) ? [autosave.file.path] : []),
        ...resumeFlags,
        ...languageFlags(),
      ];
      const call = ["parlour resume", ...words.map(shellWord)].join(" ");
      output.say(spoken(savingPhrases)[isOwn ? "isSaved" : "isKept"](call));
    }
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
      stderr.say(spoken(savingPhrases).cantKeep(error.message, wordFor("save")), stderr.colours.yellow);
    }
  }
}
