import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { expect, test } from "vitest";
import { BIN, file, start } from "./command.ts";
import { inTerminal, KEYS } from "./terminal.ts";

const pacing = (moves) => ({
  version: 1,
  game: "exploration",
  seed: "1",
  moves: Array(moves).fill("walk up"),
});

test.each([
  ["SIGINT", [130, null]],
  ["SIGTERM", [null, "SIGTERM"]],
])("%s stops the check of a long record", async (signal, ending) => {
  // The short one shows when the long one begins, and a check that ran to its end would report the wrong last move.
  const long = pacing(900_000);
  long.moves.push("wrong");
  const records = [pacing(1), long].map((record) => `${JSON.stringify(record)}\n`).join("");
  const { child, seen, ended } = start(`replay ${file("long.jsonl", records)} --json`);
  await expect.poll(() => seen.stdout, { timeout: 30_000 }).not.toBe("");
  await setTimeout(200);
  child.kill(signal);
  expect((await ended).stderr).toBe("");
  expect([child.exitCode, child.signalCode]).toEqual(ending);
});

test.each(["play ./endless.ts 2", "play ./endless.ts 0", "simulate ./endless.ts --jobs 1"])(
  "Ctrl-C stops %s, a game that loops for ever in a move",
  async (call) => {
    const game = readFileSync(new URL("../../../examples/connect-four.ts", import.meta.url), "utf8");
    file("endless.ts", game.replace("(grid.seat = 1 - grid.seat)", '{ console.log("stuck"); for (;;); }'));
    const terminal = inTerminal(call);
    terminal.press(`1${KEYS.enter}`);
    await terminal.shows("stuck");
    terminal.press(KEYS.ctrlC);
    expect(await terminal.exitCode).toBe(130);
  },
);

test.runIf(existsSync("/dev/full"))("output that can't be written is an error, even in the last line", () => {
  const words = ["-c", '"$@" list >/dev/full', "sh", process.execPath, BIN];
  expect(spawnSync("sh", words, { encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("The output can't be written"),
  });
});
