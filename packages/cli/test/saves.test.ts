import { spawnSync } from "node:child_process";
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { BIN, file, folder, json, jsonLines, parlour, start } from "./command.ts";

const read = (name) => readFileSync(join(folder, name), "utf8");
const movesIn = (name) => jsonLines(read(name)).at(-1).moves;
const OPENED = JSON.stringify({ version: 1, game: "tic-tac-toe", moves: ["b2"] });

/** A running command that is given one answer at a time. */
function atPrompt(call) {
  const command = start(call);
  const shows = (pattern) =>
    expect.poll(() => command.seen.stdout + command.seen.stderr, { timeout: 30_000 }).toMatch(pattern);
  const answer = (text, pattern) => (command.child.stdin.write(`${text}\n`), shows(pattern));
  return { ...command, shows, answer };
}

test("a resumed match keeps its names and score, and goes on as the unbroken one does", () => {
  const call = "play tic-tac-toe --bot mcts --names Ada --seed 5 --save";
  // A taken square is refused, so counting up always makes a move.
  const game = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];
  const answers = [...game, "y", ...game, "y", ...game, "n"];
  const unbroken = parlour(`${call} unbroken.json`, answers);
  parlour(`${call} broken.json`, [...answers.slice(0, 11), "q"]);
  const resumed = parlour("resume broken.json", answers.slice(11));
  expect(jsonLines(read("broken.json"))).toHaveLength(3);
  expect(read("broken.json")).toBe(read("unbroken.json"));
  expect(resumed.stdout).toMatch(/^Game 2\. Score: Ada has 0, Thinker has 1/);
  expect(resumed.stdout.match(/Score.*/g).at(-1)).toBe(unbroken.stdout.match(/Score.*/g).at(-1));
});

test("an undo is saved, and resume can seat someone else", () => {
  parlour("play tic-tac-toe --names Ada --save seats.json", ["1", "2", "undo", "q"]);
  expect(movesIn("seats.json")).toEqual(["a1"]);
  json("resume seats.json --bot perfect", ["q"]);
  expect(JSON.parse(read("seats.json"))).toMatchObject({
    seats: ["human", "perfect"],
    names: ["Ada", "Perfect"],
    moves: ["a1", "b2"],
  });
});

test("--save refuses a file that exists, or a folder that doesn't, before the game", () => {
  expect(parlour(`play dice --save ${file("notes.txt", "keep")}`)).toMatchObject({ status: 1, stdout: "" });
  expect(read("notes.txt")).toBe("keep");
  expect(parlour("play dice --save nowhere/game.json").stderr).toMatch(
    /nowhere\/game\.json: there is no such/,
  );
});

test("a save that is a symbolic link stays one", () => {
  parlour("play dice --save real.json", ["q"]);
  symlinkSync("real.json", join(folder, "link.json"));
  parlour("resume link.json", ["", "q"]);
  expect(lstatSync(join(folder, "link.json")).isSymbolicLink()).toBe(true);
  expect(movesIn("real.json")).toEqual(["roll"]);
});

test("when the folder goes away the game goes on, and the save catches up when it is back", async () => {
  mkdirSync(join(folder, "saves"));
  const { answer, ended } = atPrompt("play tic-tac-toe --save saves/game.json");
  await answer("1", "X on a1");
  renameSync(join(folder, "saves"), join(folder, "moved"));
  await answer("2", /O on b1[^]*Can't save to saves\/game\.json: there is no such file or folder/);
  expect(movesIn("moved/game.json")).toEqual(["a1"]);
  renameSync(join(folder, "moved"), join(folder, "saves"));
  await answer("3\nq", "with every move");
  expect((await ended).status).toBe(0);
  expect(movesIn("saves/game.json")).toEqual(["a1", "b1", "c1"]);
});

test("when the disk takes no more, the earlier save stays whole, the game ends, and its record is printed", () => {
  const call = ["play", "dice", "0", "--counter", "30", "--seed", "1", "--json"];
  const limited = [
    "-c",
    'ulimit -f 1; exec "$@"',
    "sh",
    process.execPath,
    BIN,
    ...call,
    "--save",
    "full.json",
  ];
  const { status, stdout, stderr } = spawnSync("sh", limited, { cwd: folder, encoding: "utf8" });
  expect(status).toBe(1);
  expect(stderr).toMatch(/Can't save to full\.json/);
  expect(json("replay full.json")[0].outcome).toBeNull();
  expect(json("replay -", stderr.trimEnd().split("\n").at(-1))).toMatchObject(jsonLines(stdout));
});

test("of two commands on one save, the second to write moves to a file beside it, and says so", async () => {
  parlour("play tic-tac-toe --save shared.json", ["5", "q"]);
  const [one, other] = [atPrompt("resume shared.json"), atPrompt("resume shared.json")];
  await Promise.all([one.shows("which square"), other.shows("which square")]);
  await one.answer("1\nq", "O on a1");
  await other.answer("9\nq", "now saved to shared-2.json");
  await Promise.all([one.ended, other.ended]);
  expect([movesIn("shared.json"), movesIn("shared-2.json")]).toEqual([
    ["b2", "a1"],
    ["b2", "c3"],
  ]);
});

test("resume doesn't take an own bot for the built-in one whose name it has", () => {
  file("namesake.mjs", 'export default { name: "perfect", choose: ({ moves }) => moves[0] };');
  parlour("play tic-tac-toe --bot ./namesake.mjs --save namesake.json", ["q"]);
  expect(parlour("resume namesake.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--bot"),
  });
});

test("resume refuses records that are not one match, and leaves them", () => {
  const mixed = ["dice", "war"].map((game) => JSON.stringify({ version: 1, game, moves: [] })).join("\n");
  expect(parlour(`resume ${file("mixed.json", mixed)}`).stderr).toMatch(
    /^mixed\.json, line 2: .* not one match/,
  );
  expect(read("mixed.json")).toBe(mixed);
});

test("three commands that save at the same moment all keep their move", async () => {
  for (let race = 0; race < 10; race++) {
    file(`race${race}.json`, OPENED);
    const all = [1, 2, 3].map(() => atPrompt(`resume race${race}.json`));
    await Promise.all(all.map(({ shows }) => shows("which square")));
    all.forEach(({ child }, index) => child.stdin.write(`${index + 1}\nq\n`));
    for (const { ended } of all)
      expect(await ended).toMatchObject({ status: 0, stderr: expect.not.stringContaining("Can't") });
    const kept = ["", "-2", "-3"].map((copy) => movesIn(`race${race}${copy}.json`)[1]);
    expect(kept.sort()).toEqual(["a1", "b1", "c1"]);
  }
});

/** Starts the command with `rename`, which is given the real one, in place of `fs.renameSync`. */
function withRename(call, rename) {
  const source = `const fs = require("fs"), real = fs.renameSync; let calls = 0;
    fs.renameSync = (from, to) => (${rename})(() => real(from, to), ++calls);`;
  vi.stubEnv("NODE_OPTIONS", `--require ./${file("rename.cjs", source)}`);
  const command = atPrompt(call);
  vi.unstubAllEnvs();
  return command;
}

test("a command that stalls in its rename, for however long, overwrites nobody's move", async () => {
  const stalled = withRename(
    `resume ${file("stall.json", OPENED)}`,
    `(rename) => { fs.writeSync(2, "stalled"); while (!fs.existsSync("go")); rename(); }`,
  );
  await stalled.answer("1\nq", "stalled");
  const other = parlour("resume stall.json", ["9", "q"]);
  file("go", "");
  expect([other.status, (await stalled.ended).status]).toEqual([0, 0]);
  expect([movesIn("stall.json")[1], movesIn("stall-2.json")[1]]).toEqual(["c3", "a1"]);
});

test("a rename that is refused for a moment, as on Windows, is tried again", async () => {
  const { child, ended } = withRename(
    `resume ${file("busy.json", OPENED)}`,
    `(rename, calls) => { if (calls === 1) throw Object.assign(new Error("busy"), { code: "EPERM" }); rename(); }`,
  );
  child.stdin.write("1\nq\n");
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
  expect(movesIn("busy.json")).toEqual(["b2", "a1"]);
});

test("the next save clears away a draft that a killed command left", () => {
  mkdirSync(join(folder, ".left.json.drafts"));
  file(".left.json.drafts/half", "{");
  parlour(`resume ${file("left.json", OPENED)}`, ["1", "q"]);
  expect(movesIn("left.json")).toEqual(["b2", "a1"]);
  expect(existsSync(join(folder, ".left.json.drafts"))).toBe(false);
});

test.each([
  ["SIGINT", [130, null]],
  ["SIGTERM", [null, "SIGTERM"]],
  ["SIGHUP", [null, "SIGHUP"]],
])("%s prints the record that could not be saved", async (signal, ending) => {
  mkdirSync(join(folder, signal));
  const { child, answer, ended } = atPrompt(`play tic-tac-toe --save ${signal}/game.json`);
  await answer("1", "X on a1");
  rmSync(join(folder, signal), { recursive: true });
  await answer("2", "Can't save");
  child.kill(signal);
  const { stderr } = await ended;
  expect([child.exitCode, child.signalCode]).toEqual(ending);
  expect(JSON.parse(stderr.trimEnd().split("\n").at(-1)).moves).toEqual(["a1", "b1"]);
});

test("a save that is read-only stays as it is, and the record is printed", () => {
  chmodSync(join(folder, file("kept.json", OPENED)), 0o444);
  expect(parlour("resume kept.json", ["1", "q"])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/kept\.json: it is read-only[^]*"moves":\["b2","a1"\]/),
  });
  expect(read("kept.json")).toBe(OPENED);
});

test.each(["棋".repeat(80), `a${"🎲".repeat(61)}`])(
  "a name near the system's limit is saved to, %#",
  (name) => {
    expect(parlour(`play dice --save ${name}.json`, ["", "q"])).toMatchObject({ status: 0, stderr: "" });
    expect(movesIn(`${name}.json`)).toEqual(["roll"]);
  },
);

test.each(['"$@" <(echo "$RECORD")', 'mkfifo fifo; exec "$@" fifo'])(
  "resume refuses a pipe at once: %s",
  (script) => {
    const words = ["-c", script, "bash", process.execPath, BIN, "resume"];
    const env = { ...process.env, RECORD: OPENED };
    expect(spawnSync("bash", words, { cwd: folder, env, encoding: "utf8", timeout: 30_000 })).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/it is a pipe or a device\. A game is resumed from a file/),
    });
  },
);
