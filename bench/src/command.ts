import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const PARLOUR = fileURLToPath(new URL("../node_modules/@parlour/cli/bin/parlour.js", import.meta.url));

export interface Ran {
  /** By the clock on the wall. */
  readonly seconds: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs this Node with `words`, and throws if it fails. */
export function node(words: readonly string[], input?: string): Ran {
  const began = performance.now();
  const { status, stdout, stderr } = spawnSync(process.execPath, words, {
    input,
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: { ...process.env, NODE_ENV: "production" },
  });
  assert.equal(status, 0, stderr);
  return { seconds: (performance.now() - began) / 1000, stdout, stderr };
}

/** Gives `measure` a temporary folder for the command's files. */
export function inAFolder<Result>(measure: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "parlour-bench-"));
  try {
    return measure(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
