import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import type { SaveFile } from "./save-file.ts";
import { StateFolder } from "./state-folder.ts";

// The user's state folder has an entry for each unfinished match, so a new one never takes another's place. An entry is
// the match itself, or for one that the player has saved elsewhere, a pointer that holds its path.

const UNFINISHED = new StateFolder("unfinished");
const MATCH = ".json";
const POINTER = ".path";

export interface KeptMatch {
  readonly path: string;
  readonly lastPlayed: Date;
}

/** The last one played comes first. */
export function keptMatches(): KeptMatch[] {
  if (!UNFINISHED.path || !existsSync(UNFINISHED.path)) return [];
  return UNFINISHED.use((folder) =>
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
  return dirname(resolve(path)) === UNFINISHED.path;
}

export function newKeptFile(gameId: string): SaveFile {
  return UNFINISHED.newMatchFile(gameId);
}

/** Adds a save of the player's own to the kept matches. */
export function pointTo(path: string): void {
  UNFINISHED.use((folder) => {
    writeFileSync(pointerIn(folder, path), resolve(path));
  });
}

export function stopPointingTo(path: string): void {
  if (!UNFINISHED.path || !existsSync(pointerIn(UNFINISHED.path, path))) return;
  UNFINISHED.use((folder) => {
    rmSync(pointerIn(folder, path), { force: true });
  });
}

function pointerIn(folder: string, path: string): string {
  return join(folder, createHash("sha256").update(resolve(path)).digest("hex").slice(0, 16) + POINTER);
}
