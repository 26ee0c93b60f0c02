import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { BIN, file, start } from "./command.ts";
import { inTerminal, KEYS } from "./terminal.ts";

const example = readFileSync(new URL("../../../examples/connect-four.ts", import.meta.url), "utf8");
file("endless.ts", example.replace("(grid.seat = 1 - grid.seat)", '{ console.log("stuck"); for (;;); }'));
file(
  "blind.ts",
  example.replace(
    "=> copyGrid(context),\n",
    '=> { if (context.seat) { console.log("stuck"); for (;;); } return copyGrid(context); },\n',
  ),
);

test.each([
  ["SIGINT", [130, null]],
  ["SIGTERM", [null, "SIGTERM"]],
])("%s stops the check of a record, in the middle of a move", async (signal, ending) => {
  const record = JSON.stringify({ version: 1, game: "connect-four", seed: "1", moves: ["1", "2"] });
  const { child, seen, ended } = start(`replay ${file("stuck.json", record)} --game ./endless.ts --json`);
  await expect.poll(() => seen.stdout + seen.stderr, { timeout: 30_000 }).toContain("stuck\n");
  child.kill(signal);
  await ended;
  expect([child.exitCode, child.signalCode]).toEqual(ending);
});

test.each([
  "play ./endless.ts 2",
  "play ./endless.ts 0",
  "simulate ./endless.ts --jobs 1",
  "play ./blind.ts 2",
  "play ./blind.ts 0 --json",
])("Ctrl-C stops %s, a game that loops for ever in a move or a view", async (call) => {
  const terminal = inTerminal(call);
  terminal.press(`1${KEYS.enter}`);
  await terminal.shows("stuck");
  terminal.press(KEYS.ctrlC);
  expect(await terminal.exitCode).toBe(130);
});

test.runIf(existsSync("/dev/full"))("output that can't be written is an error, even in the last line", () => {
  const words = ["-c", '"$@" list >/dev/full', "sh", process.execPath, BIN];
  expect(spawnSync("sh", words, { encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("The output can't be written"),
  });
});
