import { existsSync, lstatSync, readFileSync, rmSync, statSync } from "node:fs";
import { format, parse } from "node:path";
import { LIMITS } from "@parlour/core";
import { createAtomically, replaceAtomically } from "./atomic.ts";
import { fileProblem } from "../bytes.ts";

/** A save is held in memory, unlike a file that is only replayed. */
const LONGEST_SAVE = 4 * LIMITS.recordBytes;

/** A file that is rewritten whole, and never over anything that this command didn't read or write itself. */
export class SaveFile {
  #path: string;
  /** What the file should hold. Null until there is a file. */
  #known: Buffer | null;

  private constructor(path: string, known: Buffer | null) {
    this.#path = path;
    this.#known = known;
  }

  static toCreate(path: string): SaveFile {
    try {
      if (!lstatSync(path, { throwIfNoEntry: false })) return new SaveFile(path, null);
    } catch (error) {
      throw fileProblem(path, error);
    }
    throw fileProblem(path, { code: "EEXIST" });
  }

  static toContinue(path: string): SaveFile {
    try {
      const stats = statSync(path);
      if (!stats.isFile() && !stats.isDirectory())
        throw new Error(
          "it is a pipe or a device. A game is resumed from a file, since it is saved there too",
        );
      if (stats.size > LONGEST_SAVE) throw new Error("it is far too long to be one match");
      return new SaveFile(path, readFileSync(path));
    } catch (error) {
      throw fileProblem(path, error);
    }
  }

  /** It changes if something else writes to the file: from then on, the save goes to a new one beside it. */
  get path(): string {
    return this.#path;
  }

  /** Whether it has yet to be written for the first time. */
  get isNew(): boolean {
    return this.#known === null;
  }

  /** Deletes the file if it can, unless something else has changed it. */
  remove(): void {
    try {
      if (this.#known?.equals(readFileSync(this.#path))) rmSync(this.#path);
    } catch {
      // It is gone already, or stays, which loses nothing.
    }
  }

  write(text: string): void {
    try {
      const isWritten =
        this.#known && existsSync(this.#path)
          ? replaceAtomically(this.#path, this.#known, text)
          : createAtomically(this.#path, text);
      if (!isWritten) this.#writeBeside(text);
    } catch (error) {
      throw fileProblem(this.#path, error);
    }
    this.#known = Buffer.from(text);
  }

  #writeBeside(text: string): void {
    const { dir, name, ext } = parse(this.#path);
    for (let copy = 2; ; copy++) {
      const path = format({ dir, name: `${name}-${copy}`, ext });
      if (existsSync(path) || !createAtomically(path, text)) continue;
      this.#path = path;
      return;
    }
  }
}
