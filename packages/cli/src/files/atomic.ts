import { chmodSync, linkSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";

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

/** Keeps the file's permissions, and writes through a symbolic link. */
export function replaceAtomically(path: string, text: string): void {
  const target = realpathSync(path);
  withDraft(target, text, statSync(target).mode, (draft) => {
    renameSync(draft, target);
  });
}

function withDraft(
  path: string,
  text: string,
  mode: number | undefined,
  publish: (draft: string) => void,
): void {
  const draft = join(dirname(path), `.${basename(path).slice(0, 100)}.${process.pid}.draft`);
  try {
    writeFileSync(draft, text, { mode, flush: true });
    if (mode !== undefined) chmodSync(draft, mode);
    publish(draft);
  } finally {
    rmSync(draft, { force: true });
  }
}
