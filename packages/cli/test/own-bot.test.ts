import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { BIN, file, folder, json, jsonLines, parlour, start } from "./command.ts";

const read = (name) => readFileSync(join(folder, name), "utf8");
/** A bot that does `deed`, and then takes the first move. */
const source = (deed, top = "") =>
  `${top} export default { name: "own", choose({ moves }) { ${deed}; return moves[0]; } };`;
const PLAY = "play tic-tac-toe 0";
const SIMULATE = "simulate tic-tac-toe --games 6 --jobs 1";

describe.each([PLAY, SIMULATE])("in %s", (call) => {
  const withBot = (name, text) => parlour([...call.split(" "), "--json", "--bot", `./${file(name, text)}`]);

  test.each(["queueMicrotask", "setTimeout", "setImmediate"])(
    "an error from %s is told once, and costs nothing",
    (later) => {
      expect(withBot("later.mjs", source(`${later}(() => { throw new Error("late"); })`))).toEqual({
        status: 0,
        stdout: expect.not.stringMatching(/"forfeit"/),
        stderr: expect.stringMatching(
          /^[\w ]+ left an error behind, outside any move: late \(later\.mjs, line 1\)\n$/,
        ),
      });
    },
  );

  test.each([
    ["await new Promise(() => {});", "it awaits something that never comes."],
    ["process.exit(0);", "It called process.exit()."],
  ])("a module that begins with %s is refused", (top, why) => {
    const stderr = `./never.mjs doesn't load: ${why}\n`;
    expect(withBot("never.mjs", source("", top))).toEqual({ status: 1, stdout: "", stderr });
  });

  test.each(["zoë bot.mjs", "zoë (1) 100%.ts"])("an error's place is spelt as the file is: %s", (name) => {
    const { stdout } = withBot(name, source("throw new Error('oops')", "\n"));
    const told = call === PLAY ? parlour([...call.split(" "), "--bot", `./${name}`]).stdout : stdout;
    expect(told).toContain(`oops (${name}, line 2)`);
  });

  test.each(["{}", '{ "type": "commonjs" }', '{ "type": "module" }'])(
    "an ES module named .js loads quietly beside %s",
    (manifest) => {
      mkdirSync(join(folder, "project"), { recursive: true });
      file("project/package.json", manifest);
      file("project/helper.js", "export const one = 1;");
      const top = 'import { one } from "./helper.js"; import { Board } from "@parlour/core";';
      expect(withBot("project/bot.js", source("Board.LINES[one].length", top))).toMatchObject({
        status: 0,
        stderr: "",
      });
    },
  );
});

test("a bot makes the same choices in play as in the lab, with its generator, imagination and memory", () => {
  const bot = file(
    "dreamer.mjs",
    `export default { name: "dreamer", create() {
       let turns = 0;
       return { choose: ({ random, imagine }) => random.pick(imagine().moves.slice(-++turns)) };
     } };`,
  );
  json(`simulate tic-tac-toe --bot ./${bot} --seed 4 --games 1 --records lab.jsonl`);
  json(`${PLAY} --bot ./${bot} --seed 4 --save play.json`);
  expect(JSON.parse(read("play.json"))).toEqual(JSON.parse(read("lab.jsonl")));
  expect(JSON.parse(read("play.json")).moves.length).toBeGreaterThan(4);
});

test("a bot that has ended its thread starts afresh for the next game of a match", () => {
  const bot = file(
    "quitter.mjs",
    source("if (view.board[0]) process.exit(1)").replace("{ moves }", "{ moves, view }"),
  );
  const { stdout } = parlour(`play tic-tac-toe --seats human,./${bot}`, ["1", "y", "5", "q"]);
  expect(stdout).toMatch(/called process\.exit[^]*O on a1/);
});

test("a synchronous bot's timers fire while the run goes on", async () => {
  const deed =
    "if (!isSet) (isSet = true), setTimeout(() => (fired = true)); if (fired) console.log('fired'), (fired = false)";
  const bot = file("ticking.mjs", source(deed, "let isSet, fired;"));
  // The run is too long to finish, so the timer is sure to be due before it does.
  const { child, seen, ended } = start(
    `simulate tic-tac-toe --bot ./${bot} --games 100000000 --jobs 1 --json`,
  );
  onTestFinished(() => child.kill("SIGKILL"));
  await expect.poll(() => seen.stderr).toBe("fired\n");
  child.kill("SIGINT");
  expect(JSON.parse((await ended).stdout).forfeits).toEqual([]);
});

test("a rival isn't blamed when a bot's timer ends the thread that they share", () => {
  // Node runs immediates in the order that they were set, so the exit comes while the rival is thinking.
  const leaver = file(
    "leaver.mjs",
    source("if (++turns === 6) setImmediate(process.exit)", "let turns = 0;"),
  );
  const patient = file("patient.mjs", source("return new Promise((go) => setImmediate(go, moves[0]))"));
  const { stdout, stderr } = parlour(
    `simulate tic-tac-toe --seats ./${leaver},./${patient} --games 2 --jobs 1 --json`,
  );
  expect(JSON.parse(stdout)).toMatchObject({ games: 2, forfeits: [] });
  expect(stderr).toBe("own called process.exit() outside any move.\n");
});

test.each([
  ["SIGINT", "for (;;);", [130, null]],
  ["SIGTERM", "return new Promise(() => {})", [null, "SIGTERM"]],
])("%s keeps every game that was finished before a bot hung", async (signal, hang, ending) => {
  const deed = `if (moves.length === 9 && ++games === 51) { console.log("stuck"); ${hang} }`;
  const bot = file("hanger.mjs", source(deed, "let games = 0;"));
  const { child, seen, ended } = start(
    `simulate tic-tac-toe --bot ./${bot} --jobs 1 --records ${signal}.jsonl --json`,
  );
  await expect.poll(() => seen.stderr, { timeout: 30_000 }).toContain("stuck");
  child.kill(signal);
  expect(JSON.parse((await ended).stdout).games).toBe(50);
  expect(jsonLines(read(`${signal}.jsonl`))).toHaveLength(50);
  expect([child.exitCode, child.signalCode]).toEqual(ending);
});

test.each([PLAY, SIMULATE])("Ctrl-C ends %s while a bot is stuck in a system call", async (call) => {
  // Nobody ever writes to the pipe.
  const top = 'import { readFileSync, writeSync } from "node:fs";';
  spawnSync("mkfifo", ["silent"], { cwd: folder });
  const bot = file("blocked.mjs", source('writeSync(2, "stuck"); readFileSync("silent")', top));
  const { child, seen, ended } = start(`${call} --bot ./${bot}`);
  await expect.poll(() => seen.stderr, { timeout: 30_000 }).toContain("stuck");
  child.kill("SIGINT");
  await ended;
  expect(child.signalCode).toBe("SIGINT");
});

test("a closed standard error doesn't end the run", () => {
  const bot = file("loud.mjs", source("console.log('thinking')"));
  const call = `simulate tic-tac-toe --bot ./${bot} --games 5000 --json`;
  spawnSync("sh", ["-c", `"$@" ${call} 2>&1 >out.json | head -1`, "sh", process.execPath, BIN], {
    cwd: folder,
  });
  expect(JSON.parse(read("out.json")).games).toBe(5000);
});

test("a game of one's own logs to standard error, and one that never loads is refused", () => {
  const game = readFileSync(new URL("../../../examples/connect-four.ts", import.meta.url), "utf8");
  const bot = file(
    "seer.mjs",
    source("return imagine().moves[0]").replace("{ moves }", "{ moves, imagine }"),
  );
  const played = parlour(
    `play ./${file("logging.ts", `console.log("hello");\n${game}`)} 0 --bot ./${bot} --json`,
  );
  expect(JSON.parse(played.stdout).outcome.reason).toBe("four");
  expect(played.stderr).toContain("hello");
  expect(parlour(`play ./${file("waiting.mjs", "await new Promise(() => {});")}`)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("waiting.mjs doesn't load"),
  });
});
