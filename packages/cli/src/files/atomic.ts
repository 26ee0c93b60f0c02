import {
  chmodSync,
  linkSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { whileLocked } from "./lock.ts";

// Written by hand because write-file-atomic doesn't check for a short write, and so can put half a file in place when
// the disk fills. Both functions leave the whole text at the path or, whatever happens, leave the path as it was.

/** Throws EEXIST if there is anything at `path`. */
export function createAtomically(path: string, text: string): void {
  withDraft(path, text, undefined, (draft) => {
    try {
      linkSync(draft, path);
    } catch {
      // Either the file exists, which this reports too, or the disk has no hard links.
      writeFileSync(path, text, { flag: "wx", flush: true });
    }
  });
}

/**
 * Replaces the file if it still holds `expected`, and says whether it did. It keeps the file's permissions, and writes
 * through a symbolic link.
 */
export function replaceAtomically(path: string, expected: Buffer, text: string): boolean {
  const target = realpathSync(path);
  return withDraft(target, text, statSync(target).mode, (draft) =>
    whileLocked(hiddenBeside(target, "lock"), () => {
      const isUnchanged = expected.equals(readFileSync(target));
      if (isUnchanged) renameSync(draft, target);
      return isUnchanged;
    }),
  );
}

function withDraft<Result>(
  path: string,
  text: string,
  mode: number | undefined,
  publish: (draft: string) => Result,
): Result {
  const draft = hiddenBeside(path, `${process.pid}.draft`);
  try {
    writeFileSync(draft, text, { mode, flush: true });
    if (mode !== undefined) chmodSync(draft, mode);
    return publish(draft);
  } finally {
    rmSync(draft, { force: true });
  }
}

function hiddenBeside(path: string, ending: string): string {
  return join(dirname(path), `.${basename(path).slice(0, 100)}.${ending}`);
}
