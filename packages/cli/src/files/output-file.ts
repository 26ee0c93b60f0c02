import { accessSync, constants, existsSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { DataError } from "../terminal/errors.ts";
import { fileProblem } from "./bytes.ts";
import { createAtomically, replaceAtomically } from "./saves/atomic.ts";

/** A file that is written once, at the end of long work. It may replace an earlier one of its kind, and nothing else. */
export class OutputFile {
  readonly path: string;
  readonly #kind: string;
  readonly #opening: Buffer;

  /** Every file of this `kind` begins with `opening`. It throws at once if the path won't do, before the work is spent. */
  constructor(path: string, kind: string, opening: string) {
    this.path = path;
    this.#kind = kind;
    this.#opening = Buffer.from(opening);
    this.#attempt(() => {
      accessSync(dirname(path), constants.W_OK);
      this.#earlier();
    });
  }

  write(text: string): void {
    this.#attempt(() => {
      const earlier = this.#earlier();
      const isWritten = earlier
        ? replaceAtomically(this.path, earlier, text)
        : createAtomically(this.path, text);
      if (!isWritten)
        throw new DataError(`${this.path} has just been written by something else, and is left as it is.`);
    });
  }

  #earlier(): Buffer | undefined {
    if (!existsSync(this.path)) return undefined;
    const earlier = readFileSync(this.path);
    if (earlier.length === 0 || earlier.subarray(0, this.#opening.length).equals(this.#opening))
      return earlier;
    throw new DataError(
      `${this.path} exists, and is not ${this.#kind}. Name another file, or delete that one.`,
    );
  }

  #attempt(work: () => void): void {
    try {
      work();
    } catch (error) {
      throw error instanceof DataError ? error : fileProblem(this.path, error);
    }
  }
}
