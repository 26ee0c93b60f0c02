import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { file, folder, json, parlour, start } from "./command.ts";

const example = (name) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
const [KUHN, LEDUC] = [example("kuhn-poker.ts"), example("leduc-poker.ts")];
const read = (name) => readFileSync(join(folder, name), "utf8");

/** A program called "starter" that answers each turn `m` with an expression. */
const python = (name, answer) =>
  file(
    name,
    `import json, random, sys
print('{"name": "starter"}', flush=True)
for line in sys.stdin:
    m = json.loads(line)
    if m["type"] == "start": random.seed(m["seed"])
    if m["type"] == "turn":
        print(json.dumps(m), file=open("${name}.log", "a"))
        print(json.dumps(${answer}), flush=True)
`,
  );
const module = (name, choose) => file(name, `export default { name: "starter", choose: ${choose} };`);
const EVEN = '{"policy": {move: 1 / len(m["moves"]) for move in m["moves"]}}';

describe("solve", () => {
  test("shows Kuhn poker's strategy as a table, and saves a bot that plays in the lab and at a table", () => {
    const { stdout } = parlour(["solve", KUHN, "--within", "1e-5", "--save", "kuhn.json"]);
    expect(stdout).toMatch(/Value for the first seat +-0\.0556/);
    expect(stdout).toMatch(/You are dealt the jack\. Seat 1 checks\. +check 67%, bet 33%/);
    expect(json(["grade", KUHN, "--bots", "kuhn.json"])[0].grades).toMatchObject([
      { bot: "kuhn", source: "kuhn.json", exploitability: expect.closeTo(0, 4), exact: true },
    ]);
    const [{ edge, forfeits }] = json(["arena", KUHN, "--bots", "kuhn.json,random", "--games", "4000"]);
    expect([edge.leader, forfeits]).toEqual(["kuhn", []]);
    expect(json(["play", KUHN, "--seats", "kuhn.json,kuhn.json"])[0].outcome.reason).toMatch(/fold|showdown/);
  });

  test("replaces a saved strategy, and no other file", () => {
    file("mine.json", '{"precious":true}');
    expect(parlour("solve tic-tac-toe --save mine.json")).toMatchObject({ status: 1, stdout: "" });
    expect(read("mine.json")).toBe('{"precious":true}');
    file("old.json", '{"format":"parlour-strategy","version":1}');
    expect(parlour("solve tic-tac-toe --save old.json").status).toBe(0);
    expect(JSON.parse(read("old.json")).decisions).toHaveLength(4520);
    expect(parlour("simulate tic-tac-toe --bot old.json --occupied forfeit").stderr).toContain(
      'old.json: It was solved for other options: {"occupied":"retry"}.',
    );
    expect(parlour("simulate war --bot old.json").stderr).toContain('plays "tic-tac-toe", not "war"');
    expect(parlour("simulate war --bot mine.json").stderr).toContain('its "format" is missing or wrong');
  });

  test("what it saved is refused at a match with other options, before anything is played or saved", () => {
    parlour("solve tic-tac-toe --save retry.json");
    const stderr = 'retry.json: It was solved for other options: {"occupied":"retry"}.\n';
    const play = "play tic-tac-toe --occupied forfeit --save other.json";
    expect(parlour(`${play} --bot retry.json`)).toEqual({ status: 1, stdout: "", stderr });
    expect(() => read("other.json")).toThrow(/ENOENT/);
    parlour(`${play} --bot random`, ["b2", "q"]);
    const saved = read("other.json");
    expect(parlour("resume other.json --bot retry.json")).toEqual({ status: 1, stdout: "", stderr });
    expect(read("other.json")).toBe(saved);
    expect(parlour("play tic-tac-toe 0 --bot retry.json").status).toBe(0);
  });

  test("gives and saves what it has at Ctrl-C", async () => {
    // The timer can't fire until the tree is built, and the iterations have begun to yield.
    const game = file(
      "watched.ts",
      `import leduc from ${JSON.stringify(LEDUC)};
let hasEnded = false;
const outcome = (state) => {
  if (!hasEnded) setTimeout(() => console.error("iterating"));
  hasEnded = true;
  return leduc.rules.outcome(state);
};
export default { ...leduc, rules: { ...leduc.rules, outcome } };`,
    );
    const { child, seen, ended } = start(`solve ${game} --within 1e-14 --save early.json --json`);
    while (!seen.stderr.includes("iterating") && child.exitCode === null) await setTimeout(20);
    child.kill("SIGINT");
    const { status, stdout, stderr } = await ended;
    expect([status, JSON.parse(stdout).informationSets]).toEqual([130, 936]);
    expect(stderr).toContain("Stopped after");
    expect(JSON.parse(read("early.json")).exploitability).toBe(JSON.parse(stdout).exploitability);
  });

  test.each([
    ["solve dice", 1, "play can go round for ever"],
    ["grade war", 1, "its tree is too large"],
    ["solve tic-tac-toe --within 0", 2, '--within: "0" is not a number above 0'],
    ["solve tic-tac-toe --save bot.txt", 2, "must end in .json"],
    ["solve tic-tac-toe --save nowhere/bot.json", 1, "nowhere/bot.json"],
    ["grade tic-tac-toe --bots human=random", 2, 'labelled "human"'],
  ])("%s is refused", (call, status, cause) => {
    expect(parlour(call)).toEqual({ status, stdout: "", stderr: expect.stringContaining(cause) });
  });
});

describe("grade", () => {
  test("is exact for a program that gives a policy, and samples one that gives moves", () => {
    const bots = `even=${python("even.py", EVEN)},tosser=${python("toss.py", '{"move": random.choice(m["moves"])}')}`;
    const { stdout, stderr } = parlour(["grade", KUHN, "--bots", bots, "--csv", "--seed", "1"]);
    const rows = Object.fromEntries(
      stdout
        .trim()
        .split("\n")
        .map((row) => [row.split(",")[0], row.split(",")]),
    );
    expect(rows.bot).toEqual(["bot", "exploitability", "exact", "result0", "result1", "source"]);
    expect([Number(rows.even[1]), rows.even[2], rows.even[5]]).toEqual([
      expect.closeTo(0.458333, 6),
      "true",
      "even.py",
    ]);
    expect([Number(rows.tosser[1]), rows.tosser[2]]).toEqual([expect.closeTo(0.46, 1), "false"]);
    expect(stderr).toMatch(/^tosser was asked 100 times.*a little worse than it is/);
  });

  test("lists the bots that throw, exit, hang or never answer, and grades the rest", () => {
    mkdirSync(join(folder, "rough"));
    module("rough/exits.mjs", "() => process.exit()");
    module("rough/first.mjs", "({ moves }) => moves[0]");
    module("rough/hangs.mjs", "() => { for (;;); }");
    module("rough/silent.mjs", "() => new Promise(() => {})");
    module("rough/throws.mjs", "({ view }) => view.nothing.at.all");
    const [{ grades, refused }] = json(["grade", KUHN, "--bots", "rough", "--move-time", "1500"]);
    expect(grades).toMatchObject([{ bot: "first", exact: true }]);
    expect(refused).toMatchObject([
      { bot: "exits", why: "It called process.exit()." },
      { bot: "hangs", why: "It took more than 1500 ms over a move." },
      { bot: "silent", why: "It never answered." },
      { bot: "throws", why: expect.stringMatching(/It threw an error.* in seat 1.*throws\.mjs, line 1/) },
    ]);
    expect(parlour(["grade", KUHN, "--bots", "rough/throws.mjs,random"]).status).toBe(1);
  });
});

test("a program's policy is drawn from in a game, and it is told what was played", () => {
  const seats = `${python("told.py", EVEN)},random`;
  parlour(`simulate tic-tac-toe --seats ${seats} --games 1 --records told.jsonl`);
  const turns = read("told.py.log")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const { moves, forfeit } = JSON.parse(read("told.jsonl"));
  expect(forfeit).toBeUndefined();
  expect(turns.slice(0, 3).map(({ played }) => played)).toEqual([undefined, moves[0], moves[2]]);
});

describe("a class's folder", () => {
  const HOSTILE = `<img src=x onerror=alert(1)>"&`;
  mkdirSync(join(folder, "class"));
  python("class/ada.py", '{"move": m["moves"][0]}');
  module("class/bo.mjs", "({ moves }) => moves.at(-1)");
  module(`class/${HOSTILE}.mjs`, "({ moves, random }) => random.pick(moves)");
  file("class/cy.py", "import no_such_module\n");
  file("class/di.mjs", "export default {");
  for (const other of ["notes.txt", "_helpers.py", "bo.test.mjs"]) file(`class/${other}`, "not a bot");

  test("plays under its files' names, beside labelled bots, without those that don't load", () => {
    const [{ standings, refused }] = json(
      "arena tic-tac-toe --bots class,house=random --games 4 --jobs 2 --html class.html",
    );
    expect(Object.fromEntries(standings.map(({ bot, source }) => [bot, source]))).toEqual({
      ada: "class/ada.py",
      bo: "class/bo.mjs",
      [HOSTILE]: `class/${HOSTILE}.mjs`,
      house: "random",
    });
    expect(refused).toMatchObject([
      { bot: "cy", why: expect.stringContaining("No module named 'no_such_module'") },
      { bot: "di", why: expect.stringContaining("doesn't load") },
    ]);
    const [page] = read("class.html").split("<script>");
    expect(page).toContain("&#60;img src=x onerror=alert(1)&#62;&#34;&#38;");
    expect(page).not.toContain("<img");
    for (const part of ["Standings", "Cross table", "Length in moves", "no_such_module", "<game-replay"])
      expect(page).toContain(part);
  });

  test("a broken bot that is named on its own still stops the run", () => {
    expect(parlour("arena tic-tac-toe --bots class/cy.py,random --html never.html").status).toBe(1);
    expect(existsSync(join(folder, "never.html"))).toBe(false);
  });

  test("an empty folder is refused", () => {
    mkdirSync(join(folder, "empty"));
    expect(parlour("arena tic-tac-toe --bots empty/")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("has no bots"),
    });
  });
});

test("a page changes no result, has a replay only for a built-in game, and replaces only a page", () => {
  const call = "simulate tic-tac-toe --seats mine=tactical,random --games 200 --seed 1";
  expect(parlour(`${call} --html page.html`)).toEqual(parlour(call));
  expect(read("page.html")).toContain("Seat 1 (mine)");
  expect(read("page.html")).toContain("<b>random</b> <span>lost in 5 moves, from seat 2</span>");
  parlour(["grade", KUHN, "--html", "page.html"]);
  expect(read("page.html")).toContain("Costliest decisions");
  expect(read("page.html")).not.toContain("<script");
  file("index.html", "<!doctype html><title>Mine</title>");
  expect(parlour(`${call} --html index.html`)).toMatchObject({ status: 1, stdout: "" });
});
