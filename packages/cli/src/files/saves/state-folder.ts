import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { xdgState } from "xdg-basedir";
import { DataError } from "../../terminal/errors.ts";
import { fileProblem } from "../bytes.ts";
import { filePhrases } from "../phrases.ts";
import { SaveFile } from "./save-file.ts";
import { localised } from "../../terminal/language.ts";

/** One of Parlour's folders in the user's state folder. */
export class StateFolder {
  /** A user without a home has none. */
  readonly path: string | undefined;

  constructor(name: string) {
    this.path = xdgState && resolve(xdgState, "parlour", name);
  }

  /** Makes the folder if need be, for its owner's eyes alone, since a record gives away every card. */
  use<Result>(work: (path: string) => Result): Result {
    if (!this.path) throw new DataError(localised(filePhrases).noHome);
    try {
      mkdirSync(this.path, { recursive: true, mode: 0o700 });
      return work(this.path);
    } catch (error) {
      throw fileProblem(this.path, error);
    }
  }

  /** Named after the game and the moment. */
  newMatchFile(gameId: string): SaveFile {
    const moment = new Date().toISOString().replaceAll(":", "");
    const name = `${gameId.replace(/[^\w-]/g, "_")}-${moment}.json`;
    return SaveFile.toCreate(this.use((path) => join(path, name)));
  }
}

/** Whether `newMatchFile` might have given this name. */
export function isMatchFileName(name: string): boolean {
  return /-\d{4}-\d\d-\d\dT\d{6}\.\d{3}Z\.json$/.test(name);
}
