import { existsSync, lstatSync, readFileSync } from "node:fs";
import { format, parse } from "node:path";
import { createAtomically, replaceAtomically } from "./atomic.ts";
import { fileProblem } from "./lines.ts";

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
      return new SaveFile(path, readFileSync(path));
    } catch (error) {
      throw fileProblem(path, error);
    }
  }

  /** It changes if something else writes to the file: from then on, the save goes to a new one beside it. */
  get path(): string {
    return this.#path;
  }

  write(text: string): void {
    try {
      if (!existsSync(this.#path)) createAtomically(this.#path, text);
      else if (this.#known?.equals(readFileSync(this.#path))) replaceAtomically(this.#path, text);
      else this.#writeBeside(text);
    } catch (error) {
      throw fileProblem(this.#path, error);
    }
    this.#known = Buffer.from(text);
  }

  #writeBeside(text: string): void {
    const { dir, name, ext } = parse(this.#path);
    for (let copy = 2; ; copy++) {
      const path = format({ dir, name: `${name}-${copy}`, ext });
      if (lstatSync(path, { throwIfNoEntry: false })) continue;
      createAtomically(path, text);
      this.#path = path;
      return;
    }
  }
}
