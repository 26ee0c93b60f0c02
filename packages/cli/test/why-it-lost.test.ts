import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, file, folder, json, jsonLines, parlour } from "./command.ts";
import { inTerminal, KEYS } from "./terminal.ts";

const moves = ["a1", "b1", "b2", "c3", "a3", "a2", "c1"];
const lost = () => file("lost.json", JSON.stringify({ version: 1, game: "tic-tac-toe", moves }));
const ownBot = (path, name, choice) =>
  `./${file(path, `export default { name: "${name}", choose: (turn) => ${choice} };`)}`;

test.each([
  ["tic-tac-toe --bots perfect,random", /Better than[^]*Perfect wins/],
  ["tic-tac-toe --bots perfect,random --openings 1 --records kept.jsonl", /Perfect wins/],
  [
    "war --bots high-first,low-first --pickup choose --max-battles 150 --games 4",
    /Low-first wins|High-first wins/,
  ],
])("the command that arena %s gives shows the loss", (call, shown) => {
  const [, command] = /shortest loss took .*\n(.*)/.exec(parlour(`arena ${call} --seed 1`).stdout);
  const script = `parlour() { "${process.execPath}" "${BIN}" "$@"; }; ${command}`;
  expect(spawnSync("sh", ["-c", script], { cwd: folder, encoding: "utf8" }).stdout).toMatch(shown);
});

test("a sequential test stops at the same game, and keeps no more, on any number of threads", () => {
  const [one, three] = [1, 3].map(
    (jobs) =>
      json(
        `arena tic-tac-toe --bots tactical,random --sprt 0,20 --seed 1 --jobs ${jobs} --records sprt${jobs}`,
      )[0],
  );
  expect(three).toEqual(one);
  expect(jsonLines(readFileSync(join(folder, "sprt3"), "utf8"))).toHaveLength(one.sprt.games);
});

test("a terminal shows the running ratio between its bounds", async () => {
  const screen = inTerminal("arena tic-tac-toe --bots random,random --sprt 0,0.1 --games 100000000");
  await screen.shows(/-3\.00 ├─*●─*┤ \+3\.00 +LLR -?\d\.\d\d after [\d,]+ games/);
  screen.press(KEYS.ctrlC);
  await screen.shows(/No verdict/);
});

test("namesakes are told apart by their files, and repeats suggest openings", () => {
  const bots = [ownBot("v1.mjs", "mine", "turn.moves[0]"), ownBot("v2.mjs", "mine", "turn.moves.at(-1)")];
  const { stdout } = parlour(`arena tic-tac-toe --bots ${bots.join()}`);
  expect(stdout).toContain("mine is ./v1.mjs, and mine#2 is ./v2.mjs.");
  expect(stdout).toContain("--openings");
  parlour(`simulate tic-tac-toe --seats ${bots.join()} --games 1 --records namesakes.jsonl`);
  expect(json("replay namesakes.jsonl")[0]).toMatchObject({
    seats: ["mine", "mine#2"],
    names: ["Mine", "Mine#2"],
  });
});

test("a review numbers the moves, and marks the one that lost", () => {
  expect(parlour(`replay --review ${lost()}`).stdout).toMatch(
    /Move 2\n[^?]*\? Better than b1 was b2\..*\n\nMove 3/,
  );
  expect(json(`replay --review ${lost()}`)[0].review).toMatchObject([
    { move: 2, seat: 1, played: "b1", better: "b2" },
  ]);
  expect(json(`replay ${lost()}`)[0]).not.toHaveProperty("review");
});

test("in a terminal the arrow keys step through a game, and from mark to mark", async () => {
  const screen = inTerminal(`replay --review ${lost()}`);
  await screen.shows(/Move 0 of 7/);
  screen.press(KEYS.down);
  await screen.shows(/Move 2 of 7[^]*Better than b1 was b2/);
  screen.press(KEYS.right + KEYS.right + KEYS.left);
  await screen.shows(/Move 3 of 7/);
  expect(screen.text()).not.toContain("Better than");
  screen.press(`${KEYS.down}${KEYS.enter}`);
  expect(await screen.exitCode).toBe(0);
  await screen.shows(/Move 7 of 7[^]*wins the game/);
});
