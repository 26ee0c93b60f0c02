import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { callerOf } from "../../../server/test/caller.ts";

const BIN = fileURLToPath(new URL("../../bin/parlour.js", import.meta.url));
export const KUHN_POKER = fileURLToPath(new URL("../../../../examples/kuhn-poker.ts", import.meta.url));

export function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "parlour-online-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** The environment of a user whose data folder is in `home`. */
export const userAt = (home) => ({ PATH: process.env.PATH, HOME: home });

/** Runs the built command with its pipes open, until it ends or the test does. */
export function launch(words, home = newFolder()) {
  const child = spawn(process.execPath, [BIN, ...words], { env: userAt(home), cwd: home });
  const seen = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (data) => (seen[stream] += data));
  const ended = once(child, "close").then(([status, signal]) => ({ status, signal, ...seen }));
  const kill = (signal = "SIGKILL") => (child.kill(signal), ended);
  onTestFinished(() => kill());
  return { child, seen, ended, kill };
}

/** `parlour serve`, on loopback. Unless told otherwise, its database is the default one in a new home. */
export async function serve(flags = [], { home = newFolder(), port = 0 } = {}) {
  const command = launch(["serve", "--port", String(port), ...flags], home);
  const first = await Promise.race([once(command.child.stdout, "data"), command.ended]);
  const origin = /http:\/\/127\.0\.0\.1:\d+/.exec(first[0] ?? "")?.[0];
  if (!origin) throw new Error(`The server didn't start: ${first.stderr}`);
  return {
    ...callerOf(origin),
    ...command,
    home,
    linkTo: ({ id }) => `${origin}/t/${id}`,
    /** Another with the same port and database, for when this one has been killed. */
    again: () => serve(flags, { home, port: new URL(origin).port }),
  };
}
