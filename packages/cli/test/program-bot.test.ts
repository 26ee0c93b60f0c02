import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { BIN, file, folder, json, jsonLines, parlour, start } from "./command.ts";

const FIRST = 'say({"move": m["moves"][0]})';

/** A program that notes its process id at its start, and every message, in files named after it. */
function python(name, onTurn = FIRST, { before = "", after = "" } = {}) {
  const lines = [
    "import json, os, subprocess, sys, time",
    "def say(m): print(json.dumps(m), flush=True)",
    `def note(kind, text): open("${name}." + kind, "a").write(text)`,
    'note("pids", f"{os.getpid()}\\n")',
    before,
    `say({"name": "${name}"})`,
    "for line in sys.stdin:",
    '    note("heard", line)',
    "    m = json.loads(line)",
    `    if m["type"] == "turn": ${onTurn}`,
    after,
  ];
  return `./${file(`${name}.py`, lines.join("\n"))}`;
}

const notes = (name) => jsonLines(readFileSync(join(folder, name), "utf8"));
const arena = (bots, flags = "--games 4") =>
  json(["arena", "tic-tac-toe", "--bots", bots, "--seed", "1", ...flags.split(" ")])[0];
/** A zombie has ended, though nothing may have collected it yet. */
const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout.trim());

test("a program plays as its twin in JavaScript, on any number of threads", () => {
  file("twin.mjs", 'export default { name: "snake", choose: ({ moves }) => moves[0] };');
  const expected = arena("./twin.mjs,random", "--games 40");
  expected.standings.find(({ bot }) => bot === "snake").source = "./snake.py";
  for (const jobs of [1, 3])
    expect(arena(`${python("snake")},random`, `--games 40 --jobs ${jobs}`)).toEqual(expected);
});

test.each(["simulate holdem --games 1", "play holdem"])(
  "in %s it hears the start, its turns and the end, and no secret",
  (call) => {
    const name = call.split(" ")[0];
    const bot = python(name, 'say({"move": "fold"})', {
      after: 'if "m" in dir(): note("heard", json.dumps("closed"))',
    });
    json([
      ...call.split(" "),
      "--seats",
      `caller,${bot}`,
      "--hands",
      "1",
      "--deal",
      "As Ah / 7c 2d",
      "--seed",
      "hush",
    ]);
    const heard = notes(`${name}.heard`);
    expect(heard).toMatchObject([
      {
        type: "start",
        protocol: 1,
        game: "holdem",
        seat: 1,
        options: { hands: 1 },
        seed: expect.any(String),
      },
      { type: "turn", moves: expect.arrayContaining(["fold"]), amount: { move: "raise", min: 4, max: 200 } },
      { type: "end", outcome: { payoffs: [1, -1] }, view: {} },
      "closed",
    ]);
    expect(JSON.stringify(heard)).not.toMatch(/"As"|hush/);
  },
);

test("it has a process for each seat, and keeps it from game to game", () => {
  json(["simulate", "tic-tac-toe", "--bot", python("both"), "--games", "6", "--jobs", "1"]);
  // The first only gives its name.
  expect(notes("both.pids")).toHaveLength(3);
});

test("a saved game goes on with it only when the call says so", () => {
  const bot = python("saved");
  parlour(`play tic-tac-toe --bot ${bot} --save saved.json`, ["b2", "q"]);
  expect(parlour("resume saved.json")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("not built in"),
  });
  expect(notes("saved.pids")).toHaveLength(1);
  expect(parlour(`resume saved.json --bot ${bot}`, ["c3", "q"]).stdout).toContain("Saved puts an O on b1");
});

test("quotes group a command's words, commas too, and no shell reads them", () => {
  python("words", FIRST, { before: 'note("argv", json.dumps(sys.argv[1:]))' });
  parlour(["play", "tic-tac-toe", "--seats", `run:python3 words.py "a, b" $HOME *,random`]);
  expect(notes("words.argv")).toEqual([["a, b", "$HOME", "*"]]);
});

describe("a program forfeits with the cause, and is started afresh, if it", () => {
  test.each([
    ["exits", "sys.exit(3)", /exited with code 3/],
    ["crashes", "os.kill(os.getpid(), 9)", /ended by SIGKILL/],
    ["chats", 'print("hmm, let me see", flush=True)', /stray line: hmm, let me see/],
    ["hangs-up", "os.close(1); time.sleep(99)", /closed its output/],
    ["garbles", 'os.write(1, b"\\xe9\\n")', /not valid text/],
    ["mumbles", 'say({"move": 4})', /stray line: {"move": 4}/],
    ["rambles", 'say({"move": "a1", "why": "x" * 2**20})', /more than 1 MB/],
    ["drones", "exec(\"while True: sys.stdout.write('x' * 9999)\")", /more than 1 MB/],
  ])("%s", (name, onTurn, why) => {
    const { forfeits } = arena(`${python(name, onTurn)},random`, "--games 2 --jobs 1");
    expect(forfeits).toMatchObject([{ bot: name, games: 2, why: expect.stringMatching(why) }]);
    expect(notes(`${name}.pids`)).toHaveLength(3);
  });

  test("overruns, though loading isn't thinking", () => {
    const bot = python("late", `time.sleep(99 if len(m["moves"]) == 9 else 0); ${FIRST}`, {
      before: "time.sleep(1.6)",
    });
    const { forfeits } = arena(`${bot},random`, "--games 2 --jobs 1 --move-time 1500");
    expect(forfeits).toMatchObject([{ games: 1, seat: 0, why: "It took more than 1500 ms over a move." }]);
  });
});

test.each([
  ["run:no-such-program", 1, /no-such-program: It can't be started: there is no such program/],
  ["run:/etc/passwd", 1, /It can't be started: permission to run it is denied/],
  ["./missing.py", 1, /can't open file[^]*exited with code 2.*flush/],
  ["run:echo hello", 1, /stray line: hello/],
  ['run:echo \'{"name":"human"}\'', 1, /can't be named "human"/],
  ["run:", 2, /--bots: The command is empty/],
  ['run:python3 "open', 2, /--bots: The command .* can't be read/],
])("%s is refused before any game", (bot, status, message) => {
  const result = parlour(["arena", "tic-tac-toe", "--bots", `random,${bot}`]);
  expect(result).toEqual({ status, stdout: "", stderr: expect.stringMatching(message) });
});

test("its standard error is shown under its name, and a flood is cut short", () => {
  const bot = python("loud", `sys.stderr.write("noise\\n" * 10**6); ${FIRST}`, {
    before: 'print("\\x1b[31mhello", file=sys.stderr)',
  });
  const { status, stderr } = parlour(`arena tic-tac-toe --bots ${bot},random --games 2 --jobs 1`);
  expect(status).toBe(0);
  expect(stderr).toMatch(/^loud: hello\n[^]*loud: noise\n[^]*some is left out/);
  expect(stderr.length).toBeLessThan(10_000_000);
});

describe("neither a program nor its child outlives the command", () => {
  const before = "note(\"pids\", f\"{subprocess.Popen(['sleep', '99']).pid}\\n\")";
  const expectAllGone = (name) =>
    vi.waitFor(() => expect(notes(`${name}.pids`).filter(isRunning)).toEqual([]), 30_000);

  test("even if it ignores the end of its input", async () => {
    const bot = python("deaf", FIRST, { before, after: 'if "m" in dir(): time.sleep(99)' });
    expect(parlour(`arena tic-tac-toe --bots ${bot},random --games 2 --jobs 1`).stderr).toMatch(
      /^deaf: \(It was killed, since it was still running ten seconds after/,
    );
    await expectAllGone("deaf");
  });

  test.each([1, 2])("when it is killed just as it has started process %i", async (count) => {
    const sudden = `const { prototype } = require("node:child_process").ChildProcess, { spawn } = prototype;
      let left = ${count};
      prototype.spawn = function (options) {
        const result = spawn.call(this, options);
        return --left > 0 ? result : process.kill(process.pid, "SIGKILL");
      };`;
    const sleeper = `sleep 98.${count}${process.pid}`;
    const words = [
      "-r",
      `./${file("sudden.cjs", sudden)}`,
      BIN,
      "play",
      "tic-tac-toe",
      "--bot",
      `run:${sleeper}`,
    ];
    expect(spawnSync(process.execPath, words, { cwd: folder, stdio: "ignore" }).signal).toBe("SIGKILL");
    await expect
      .poll(() => spawnSync("ps", ["-e", "-ww", "-o", "args="], { encoding: "utf8" }).stdout)
      .not.toContain(sleeper);
  });

  test.each([
    ["simulate", "SIGINT"],
    ["simulate", "SIGKILL"],
    ["play", "SIGINT"],
  ])("when %s gets %s in mid-move", async (command, signal) => {
    const name = command + signal;
    const { child, ended } = start(
      `${command} tic-tac-toe --seats ${python(name, "time.sleep(99)", { before })},random`,
    );
    await vi.waitFor(() => expect(notes(`${name}.heard`).at(-1).type).toBe("turn"), 30_000);
    child.kill(signal);
    expect((await ended).stdout).not.toContain("forfeit");
    await expectAllGone(name);
  });
});

describe("at the end a program", () => {
  const saving = (name) =>
    python(name, FIRST, { after: 'if "m" in dir(): time.sleep(2); note("saved", "1\\n")' });

  test.each([
    ["simulate", "simulate tic-tac-toe --games 2 --jobs 1 --seats"],
    ["play", "play tic-tac-toe --seats"],
    ["sprt", "arena tic-tac-toe --sprt 0,20 --seed 1 --jobs 1 --bots"],
  ])("has time to save in %s", (name, call) => {
    expect(parlour(`${call} ${saving(`slow-${name}`)},perfect`)).toMatchObject({ status: 0, stderr: "" });
    expect(notes(`slow-${name}.saved`)).toEqual([1]);
  });

  test("is said to be killed if Ctrl-C leaves it no time", async () => {
    const { child, ended } = start(`play tic-tac-toe --bot ${saving("hurried")}`);
    await vi.waitFor(() => expect(notes("hurried.heard")).toHaveLength(1), 30_000);
    child.kill("SIGINT");
    expect((await ended).stderr).toMatch(/^hurried: \(It was killed .* interrupted/);
  });
});

describe("a program that exits after a game", () => {
  const exiting = (name, how, before) =>
    python(name, FIRST, { before, after: `    if m["type"] == "end": ${how}` });

  test.each([
    ["at-once", "break"],
    ["after-saving", "os.close(1); time.sleep(0.7); os._exit(0)"],
    ["every-other", "left -= 1; left or sys.exit()"],
  ])("%s is started again, hears every game, and forfeits none", (name, how) => {
    expect(arena(`${exiting(name, how, "left = 2")},random`, "--games 4 --jobs 1").forfeits).toEqual([]);
    const types = notes(`${name}.heard`).map(({ type }) => type);
    expect(types.join(" ")).toMatch(/^(start (turn )+end ?){4}$/);
  });

  test("isn't charged for loading again", () => {
    const bot = exiting("heavy", "break", "time.sleep(1.6)");
    expect(arena(`${bot},random`, "--games 2 --jobs 1 --move-time 1500").forfeits).toEqual([]);
  });

  test("with an error still forfeits the next", () => {
    const { forfeits } = arena(`${exiting("failing", "sys.exit(3)")},random`, "--games 2 --jobs 1");
    expect(forfeits).toMatchObject([{ games: 1, why: "It exited with code 3." }]);
  });
});

test.each(["utf-8-sig", "utf-16"])("its output may be %s, and come byte by byte", (encoding) => {
  const before = [
    "def say(m):",
    `    for byte in (json.dumps(m) + "\\r\\n").encode("${encoding}"): os.write(1, bytes([byte])); time.sleep(0.001)`,
    `os.write(2, "prêt\\n".encode("${encoding}"))`,
  ].join("\n");
  const { stdout, stderr } = parlour(
    `play tic-tac-toe --seats ${python(encoding, FIRST, { before })},random --json`,
  );
  expect(stderr).toBe(`${encoding}: prêt\n`);
  expect(JSON.parse(stdout).outcome.reason).toMatch(/line|full-board/);
});
