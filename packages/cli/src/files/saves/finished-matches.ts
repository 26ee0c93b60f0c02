import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { DataError } from "../../terminal/errors.ts";
import { keptMatches } from "./kept-matches.ts";
import { isMatchFileName, StateFolder } from "./state-folder.ts";

const FINISHED = new StateFolder("finished");
const MOST_KEPT = 20;

/** Keeps the text of a finished match among the last few, and gives its path. Throws a `DataError` if it can't. */
export function keepFinished(gameId: string, text: string): string {
  const file = FINISHED.newMatchFile(gameId);
  file.write(text);
  try {
    dropOldest(file.path);
  } catch (error) {
    // If the oldest can't be deleted, one match too many is kept, which does no harm.
    if (!(error instanceof DataError)) throw error;
  }
  return file.path;
}

/** Spares the user's own files, and a match that has been resumed from here and left unfinished. */
function dropOldest(newest: string): void {
  const spared = [newest, ...keptMatches().map(({ path }) => path)];
  FINISHED.use((folder) => {
    const earlier = readdirSync(folder)
      .filter(isMatchFileName)
      .map((name) => join(folder, name))
      .filter((path) => !spared.includes(path))
      .map((path) => ({ path, time: statSync(path).mtimeMs }))
      .sort((one, other) => other.time - one.time);
    for (const { path } of earlier.slice(MOST_KEPT - 1)) rmSync(path, { force: true });
  });
}
