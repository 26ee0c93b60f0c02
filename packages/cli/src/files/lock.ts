import { mkdirSync, rmSync } from "node:fs";

// In milliseconds. A lock is held only to compare and rename, so one that lasts was left by a command that was killed.
const ABANDONED_AFTER = 1_000;
const TRY_EVERY = 2;

/** Runs a moment's `work` while no other command does so under the same lock, which is a folder at `path`. */
export function whileLocked<Result>(path: string, work: () => Result): Result {
  for (let waited = 0; !tryToLock(path); waited += TRY_EVERY) {
    if (waited >= ABANDONED_AFTER) break;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, TRY_EVERY);
  }
  try {
    return work();
  } finally {
    rmSync(path, { recursive: true, force: true });
  }
}

function tryToLock(path: string): boolean {
  try {
    mkdirSync(path);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    throw error;
  }
}
