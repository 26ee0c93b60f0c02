import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import { xdgState } from "xdg-basedir";
import { DataError } from "../failures/failures.ts";
import { fileProblem } from "../files/bytes.ts";
import { filePhrases } from "../files/phrases.ts";
import { SaveFile } from "../files/save-file.ts";
import { spoken } from "../reader/language.ts";

// The user's state folder has an entry for each unfinished match, so a new one never takes another's place. An entry is
// the match itself, or for one that the player has saved elsewhere, a pointer that holds its path.

const FOLDER = xdgState && resolve(xdgState, "parlour", "unfinished");
const MATCH = ".json";
const POINTER = ".path";

export interface KeptMatch {
  readonly path: string;
  readonly lastPlayed: Date;
}

/** The last one played comes first. */
export function keptMatches(): KeptMatch[] {
  if (!FOLDER || !existsSync(FOLDER)) return [];
  return inFolder((folder) =>
    readdirSync(folder)
      .flatMap((name) => {
        if (extname(name) === MATCH) return join(folder, name);
        return extname(name) === POINTER ? readFileSync(join(folder, name), "utf8") : [];
      })
      .filter((path) => existsSync(path))
      .map((path) => ({ path, lastPlayed: statSync(path).mtime }))
      .sort((one, other) => other.lastPlayed.getTime() - one.lastPlayed.getTime()),
  );
}

/** Whether `resume` would take this match unless it were told another. */
export function isLastKept(path: string): boolean {
  return keptMatches()[0]?.path === resolve(path);
}

/** Whether a file is the state folder's own, rather than the player's. */
export function isInStateFolder(path: string): boolean {
  return dirname(resolve(path)) === FOLDER;
}

export function newKeptFile(gameId: string): SaveFile {
  const moment = new Date().toISOString().replaceAll(":", "");
  const name = `${gameId.replace(/[^\w-]/g, "_")}-${moment}${MATCH}`;
  return SaveFile.toCreate(inFolder((folder) => join(folder, name)));
}

/** Adds a save of the player's own to the kept matches. */
export function pointTo(path: string): void {
  inFolder((folder) => {
    writeFileSync(pointerIn(folder, path), resolve(path));
  });
}

export function stopPointingTo(path: string): void {
  if (!FOLDER || !existsSync(pointerIn(FOLDER, path))) return;
  inFolder((folder) => {
    rmSync(pointerIn(folder, path), { force: true });
  });
}

function pointerIn(folder: string, path: string): string {
  return join(folder, createHash("sha256").update(resolve(path)).digest("hex").slice(0, 16) + POINTER);
}

/** Makes the folder if need be, for its owner's eyes alone, since a record gives away every card. */
function inFolder<Result>(work: (folder: string) => Result): Result {
  if (!FOLDER) throw new DataError(spoken(filePhrases).noHome);
  try {
    mkdirSync(FOLDER, { recursive: true, mode: 0o700 });
    return work(FOLDER);
  } catch (error) {
    throw fileProblem(FOLDER, error);
  }
}
