import { closeSync, ftruncateSync, openSync, writeFileSync } from "node:fs";
import { fileProblem } from "./bytes.ts";

/** A new file that whole lines are added to. */
export class RecordsFile {
  readonly #path: string;
  readonly #descriptor: number;
  #size = 0;

  constructor(path: string) {
    this.#path = path;
    try {
      // Not for appending: Windows refuses to truncate a file that was opened so.
      this.#descriptor = openSync(path, "wx");
    } catch (error) {
      throw fileProblem(path, error);
    }
  }

  add(lines: string): void {
    try {
      writeFileSync(this.#descriptor, lines);
      this.#size += Buffer.byteLength(lines);
    } catch (error) {
      // Half a record at the end would stop the rest from replaying cleanly.
      ftruncateSync(this.#descriptor, this.#size);
      throw fileProblem(this.#path, error);
    }
  }

  close(): void {
    closeSync(this.#descriptor);
  }
}
