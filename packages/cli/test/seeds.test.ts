import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { seedOfGame } from "@parlour/core";
import { expect, test, vi } from "vitest";
import { BIN, folder, json, jsonLines, parlour, start } from "./command.ts";
import { inTerminal } from "./terminal.ts";

const STRONG = /^key-[0-9a-f]{32}$/;
const ONE_HAND = "play holdem 2 --hands 1";
const FOLD = ["", "fold"];
const seedsIn = (name) => jsonLines(readFileSync(join(folder, name), "utf8")).map(({ seed }) => seed);

test("a seed for private hands comes from the system, and not from Math.random", () => {
  const words = [
    "--import=data:text/javascript,Math.random=()=>0.5",
    BIN,
    ..."play holdem 0 --hands 1 --json".split(" "),
  ];
  const [one, other] = [1, 2].map(() => JSON.parse(spawnSync(process.execPath, words).stdout).seed);
  expect(one).toMatch(STRONG);
  expect(one).not.toBe(other);
});

test("it is shown once the last rematch is declined, and gives the same match again", () => {
  const answers = [...FOLD, "y", ...FOLD, "n"];
  const { stdout } = parlour(`${ONE_HAND} --save whole.json`, answers);
  const [first, second] = seedsIn("whole.json");
  expect([first, second]).toEqual([expect.stringMatching(STRONG), seedOfGame(first, 2)]);
  expect(stdout.slice(stdout.indexOf("key-"))).toBe(`${first}.\n`);
  expect(parlour(`${ONE_HAND} --seed ${first} --save again.json`, answers).stdout).toContain(
    `(seed ${first})`,
  );
  expect(seedsIn("again.json")).toEqual([first, second]);
});

test("a match that is resumed after its seed was shown doesn't derive its rematch from that seed", () => {
  const [, shown] = /The seed was (.*)\./.exec(
    parlour(`${ONE_HAND} --save shown.json`, [...FOLD, "n"]).stdout,
  );
  // Without the tests' fixed chance, which would make the first seed again.
  const input = ["y", ...FOLD, "n", ""].join("\n");
  expect(spawnSync(process.execPath, [BIN, "resume", "shown.json"], { cwd: folder, input }).status).toBe(0);
  const [first, second] = seedsIn("shown.json");
  expect([first, second]).toEqual([shown, expect.stringMatching(STRONG)]);
  expect([shown, seedOfGame(shown, 2)]).not.toContain(second);
});

test.each([
  ["quitting", "", ["", "q"]],
  ["quitting between games", "", [...FOLD, "q"]],
  ["an input that ends", "", [""]],
  ["lines of JSON", "--json", [...FOLD, "y", "q"]],
])("%s shows no seed, and nor does resuming", (what, flag, answers) => {
  const save = `${what.replaceAll(" ", "-")}.json`;
  const runs = [
    parlour(`${ONE_HAND} --save ${save} ${flag}`, answers),
    parlour(`resume ${save} ${flag}`, ["q"]),
  ];
  expect(runs[1].status).toBe(0);
  expect(seedsIn(save)[0]).toMatch(STRONG);
  expect(JSON.stringify(runs)).not.toContain("key-");
});

test("the menu makes a strong seed, which is in no name or list", async () => {
  const env = { XDG_STATE_HOME: mkdtempSync(join(folder, "menu-")) };
  const first = inTerminal("", { env });
  await first.shows(/\d +Texas hold'em/i);
  first.press(/(\d) +Texas hold'em/i.exec(first.text())[1]);
  await first.shows("Press Enter to play");
  first.press("\r2");
  await first.shows("Press any key");
  first.press(" ");
  await first.shows("nobody else");
  first.press("q");
  await first.exitCode;
  const second = inTerminal("", { env });
  await second.shows("Continue");
  second.press("c");
  await second.shows(/goes on after[^]*nobody else/);
  second.press("q");
  await second.shows("To go on");
  const kept = join(env.XDG_STATE_HOME, "parlour", "unfinished");
  const [name] = readdirSync(kept);
  const { seed } = JSON.parse(readFileSync(join(kept, name), "utf8"));
  expect(seed).toMatch(STRONG);
  expect(name + first.raw() + second.raw()).not.toContain(seed.slice(4));
});

test("a save that fails goes to the state folder, and not to the screen", async () => {
  mkdirSync(join(folder, "gone"));
  const { child, seen, ended } = start(`${ONE_HAND} --save gone/match.json`);
  await vi.waitFor(() => expect(seen.stdout).toContain("deal"), 30_000);
  rmSync(join(folder, "gone"), { recursive: true });
  child.stdin.end("\nq\n");
  const { status, stdout, stderr } = await ended;
  expect([status, (stdout + stderr).includes("key-")]).toEqual([1, false]);
  expect(parlour(/To go on: parlour (.*)/.exec(stderr)[1], ["q"]).stdout).toContain("goes on after move 1");
});

test("every game of a run has a strong seed that isn't the run's, and the run can be repeated", () => {
  const call = "simulate holdem --hands 1 --games 3 --csv";
  const { stdout, stderr } = parlour(call);
  const [, seed] = /The seed was (.*)\./.exec(stderr);
  expect(stdout.match(/key-\w+/g)).toEqual([1, 2, 3].map((number) => seedOfGame(seed, number)));
  expect(stdout).not.toContain(seed);
  expect(parlour(`${call} --seed ${seed} --jobs 2`).stdout).toBe(stdout);
  expect(json("arena holdem --bots caller,random --hands 1 --games 2")[0].seed).toMatch(STRONG);
});

test("a game without private hands keeps its short seed, which is shown at once", () => {
  expect(parlour("play dice", ["q"]).stdout).toMatch(/^Dice \(seed \d{6}\)$/m);
});
