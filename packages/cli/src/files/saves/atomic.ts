import {
  chmodSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { retryifySync } from "stubborn-utils";
import { localised } from "../../terminal/language.ts";
import { filePhrases } from "../phrases.ts";

// Both functions leave the whole text at the path or, whatever happens, leave the path as it was. write-file-atomic and
// atomically don't check for a short write, and so put half a file in place when the disk fills.

/** Windows refuses a rename while a virus scanner or an indexer has the file open. */
const renameWithin = retryifySync(renameSync, {
  isRetriable: (error) => ["EPERM", "EACCES", "EBUSY"].some((code) => hasCode(error, code)),
});
const MOST_TRIES = 20;

/** Creates the file if there is nothing at `path`, and says whether it did. */
export function createAtomically(path: string, text: string): boolean {
  try {
    withDraft(path, text, undefined, (draft) => {
      try {
        linkSync(draft, path);
      } catch (error) {
        if (hasCode(error, "ENOENT")) throw error;
        // Either the file exists, which this reports too, or the disk has no hard links.
        writeFileSync(path, text, { flag: "wx", flush: true });
      }
    });
    return true;
  } catch (error) {
    if (hasCode(error, "EEXIST")) return false;
    throw error;
  }
}

/**
 * Replaces the file if it still holds `expected`, and says whether it did. It keeps the file's permissions, and writes
 * through a symbolic link.
 *
 * There is no lock, since nobody can tell a stalled holder from a dead one. Instead a command deletes every other draft
 * before it compares. A rival that compared earlier has then either renamed already, which shows, or has nothing left
 * to rename, and starts again.
 */
export function replaceAtomically(path: string, expected: Buffer, text: string): boolean {
  const target = realpathSync(path);
  const { mode } = statSync(target);
  // A rename asks only for the folder's permission.
  if ((mode & 0o200) === 0) throw new Error(localised(filePhrases).readOnly);
  return withDraft(target, text, mode, (draft) => {
    // This throws if the draft is gone, so two rivals can't keep deleting each other's.
    chmodSync(draft, mode);
    deleteAllBut(draft);
    const isUnchanged = expected.equals(readFileSync(target));
    if (isUnchanged) renameWithin({ timeout: 500 })(draft, target);
    return isUnchanged;
  });
}

/** The drafts of a file lie in a hidden folder beside it, which is there only as long as they are. */
function withDraft<Result>(
  path: string,
  text: string,
  mode: number | undefined,
  publish: (draft: string) => Result,
): Result {
  // A name may have 255 bytes, and a character takes up to four.
  const drafts = join(dirname(path), `.${Array.from(basename(path)).slice(0, 50).join("")}.drafts`);
  for (let tries = 1; ; tries++) {
    const draft = join(drafts, crypto.randomUUID());
    try {
      makeFolder(drafts);
      writeFileSync(draft, text, { mode, flush: true });
      return publish(draft);
    } catch (error) {
      if (!hasCode(error, "ENOENT") || tries === MOST_TRIES) throw error;
    } finally {
      removeDraft(draft);
    }
  }
}

function deleteAllBut(draft: string): void {
  for (const name of readdirSync(dirname(draft))) {
    if (name !== basename(draft)) rmSync(join(dirname(draft), name), { force: true });
  }
}

/** Not with `recursive`, which would bring back a save's folder that was deleted or unmounted. */
function makeFolder(path: string): void {
  try {
    mkdirSync(path);
  } catch (error) {
    if (!hasCode(error, "EEXIST")) throw error;
  }
}

function removeDraft(draft: string): void {
  try {
    rmSync(draft, { force: true });
    rmdirSync(dirname(draft));
  } catch {
    // The folder is gone already, or holds a rival's draft, and then the rival removes it.
  }
}

function hasCode(error: unknown, code: string): boolean {
  return (error as NodeJS.ErrnoException).code === code;
}
