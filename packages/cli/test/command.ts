import { spawn, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";

export const BIN = fileURLToPath(new URL("../bin/parlour.js", import.meta.url));
const SAME_SEEDS = new URL("same-seeds.js", import.meta.url).href;
/** Node's arguments. With its chance fixed, a call without `--seed` plays the same game in every run. */
export const COMMAND = [`--import=${SAME_SEEDS}`, BIN];
export const folder = mkdtempSync(join(tmpdir(), "parlour-"));
// No test may see the matches or seats of whoever runs it, or add to them.
process.env.XDG_STATE_HOME = join(folder, "state");
process.env.XDG_DATA_HOME = join(folder, "data");
// It would hide a program's missing flush.
delete process.env.PYTHONUNBUFFERED;
afterAll(() => rmSync(folder, { recursive: true }));

export const wordsOf = (call) => (typeof call === "string" ? call.split(" ").filter(Boolean) : call);

/** Writes a file where the command runs, and gives its name. */
export function file(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

/** Runs the built command through pipes. `input` may be a list of answers. */
export function parlour(call, input = "") {
  const { status, stdout, stderr } = spawnSync(process.execPath, [...COMMAND, ...wordsOf(call)], {
    input: Array.isArray(input) ? input.map((answer) => `${answer}\n`).join("") : input,
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 2 ** 28,
    timeout: 100_000,
  });
  return { status, stdout, stderr };
}

/** The lines that a successful call prints with --json. */
export function json(call, input) {
  const { status, stdout, stderr } = parlour([...wordsOf(call), "--json"], input);
  if (status !== 0) throw new Error(`Exit code ${status}: ${stderr}`);
  return jsonLines(stdout);
}

export function jsonLines(text) {
  return text
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** Starts the command with its pipes left open. */
export function start(call) {
  const child = spawn(process.execPath, [...COMMAND, ...wordsOf(call)], { cwd: folder });
  const seen = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) child[stream].on("data", (data) => (seen[stream] += data));
  const ended = new Promise((resolve) => child.on("close", (status) => resolve({ status, ...seen })));
  return { child, seen, ended };
}
