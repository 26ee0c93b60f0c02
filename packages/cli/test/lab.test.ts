import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { file, folder, json, jsonLines, parlour, start } from "./command.ts";

const read = (name) => readFileSync(join(folder, name), "utf8");
const bot = (name, choose) =>
  `./${file(`${name}.mjs`, `export default { name: "${name}", choose: ${choose} };`)}`;

test.each([
  "simulate war --games 301",
  "arena tic-tac-toe --bots tactical,random,perfect --games 51",
  "arena holdem --bots caller,tight,raiser --hands 1 --games 51",
])("--jobs changes nothing in %s, the records included", (call) => {
  const [one, three] = [1, 3].map((jobs) => {
    const records = `${call.split(" ", 2).join("-")}-${jobs}.jsonl`;
    return [json(`${call} --seed 1 --jobs ${jobs} --records ${records}`), read(records)];
  });
  expect(three).toEqual(one);
  expect(jsonLines(one[1])).toHaveLength(call.includes("war") ? 301 : 153);
});

test("a row of the CSV, its record and `play` with its seed are the same game", () => {
  const rows = parlour("simulate war --games 3 --csv --records rows.jsonl").stdout.trimEnd().split("\n");
  expect(rows[0]).toBe("game,seed,winners,reason,length");
  const [number, seed, winner, reason, battles] = rows[3].split(",");
  const [played] = json(`play war 0 --seed ${seed}`);
  expect(played).toMatchObject({
    outcome: { winners: [Number(winner)], reason },
    view: { battles: Number(battles) },
  });
  expect(json("replay rows.jsonl")[number - 1]).toMatchObject(played);
});

test("the reports draw a histogram, set tallies beside their odds, and weigh the leader's edge", () => {
  expect(parlour("simulate dice --games 200").stdout).toMatch(
    /95% interval[^]*Length in moves[^]*█[^]*16\.67%/,
  );
  expect(parlour("arena tic-tac-toe --bots perfect,random --games 40").stdout).toMatch(
    /perfect .* [µm]s\n[^]*Won-drawn-lost[^]*perfect's edge over random is more than chance/,
  );
  expect(parlour("arena war --games 2").stdout).toContain("No bot had a decision to make");
});

test("a game whose payoffs have no known range is told how to get intervals", () => {
  const kuhn = new URL("../../../examples/kuhn-poker.ts", import.meta.url);
  const game = file(
    "unbounded.ts",
    readFileSync(kuhn, "utf8").replaceAll(/^ *(forfeitPayoffs|payoffRange):.*$/gm, ""),
  );
  const advice = /it isn't known how much this game can pay\.\sGive its rules a payoffRange/;
  const arena = `arena ./${game} --bots random,random --games 20 --seed 1`;
  expect(parlour(arena).stdout).toMatch(advice);
  expect(parlour(`${arena} --csv`).stderr).toMatch(advice);
  expect(parlour(`simulate ./${game} --games 20 --seed 1`).stdout).toMatch(advice);
});

test("a name is never a formula in CSV, nor a control code on screen", () => {
  const odd = `./${file("odd.mjs", 'export default { name: "=1+1,\\u001b[2J", choose: ({ moves }) => moves[0] };')}`;
  expect(parlour(`arena tic-tac-toe --bots ${odd},random --games 2 --csv`).stdout).toContain(
    `"'=1+1,\uFFFD[2J",2,`,
  );
  expect(parlour(`arena tic-tac-toe --bots ${odd},random --games 2`).stdout).not.toContain("\u001b");
});

test("--records never overwrites", () => {
  expect(parlour(`simulate dice --records ${file("notes.txt", "keep")}`).status).toBe(1);
  expect(read("notes.txt")).toBe("keep");
});

test("a TypeScript bot with a memory imports the core without installing it, in workers too", () => {
  file(
    "corner.ts",
    `import { Board, type TicTacToe } from "@parlour/core";
     import type { Strategy } from "@parlour/bots";
     const corner: Strategy<TicTacToe> = {
       name: "corner",
       create() {
         let turns: number = 0;
         return { choose: ({ view }) => (++turns > 5 ? "a1" : Board.of(view.board).free[0]) };
       },
     };
     export default corner;`,
  );
  const [{ standings }] = json("arena tic-tac-toe --bots ./corner.ts,corner.ts --games 20 --jobs 2");
  expect(standings).toMatchObject([
    { bot: "corner", games: 20, wins: 10, forfeits: 0 },
    { bot: "corner#2", games: 20, wins: 10, forfeits: 0 },
  ]);
});

describe("a bad bot forfeits just the games that it spoils", () => {
  // It goes wrong on its second move as X, so the record has to keep the two moves before.
  const whenX = (misdeed) =>
    `({ moves, view }) => { if (moves.length === 7) { ${misdeed} } return moves[0]; }`;

  test.each([
    ["throws", "throw new Error('oops');", /threw an error: oops \(throws\.mjs, line 1\)/],
    ["rejects", "return Promise.reject(new Error('oops'));", /threw an error: oops/],
    ["babbles", "return {};", /answered an object/],
    ["scribbles", "view.board[0] = null;", /change its view/],
    ["exits", "process.exit(3);", /called process\.exit/],
    ["loops", "for (;;);", /more than 1000 ms/],
    ["sleeps", "return new Promise(() => {});", /more than 1000 ms/],
    [
      "crashes",
      "return new Promise(() => setTimeout(() => { throw new Error('late'); }));",
      /threw an error: late/,
    ],
  ])("one that %s", (name, misdeed, why) => {
    const flags = `--games 4 --move-time 1000 --records ${name}.jsonl --json`;
    const { status, stdout, stderr } = parlour(
      `arena tic-tac-toe --bots ${bot(name, whenX(misdeed))},perfect ${flags}`,
    );
    expect({ status, lines: stderr.trimEnd().split("\n") }).toEqual({
      status: 0,
      lines: [expect.stringMatching(why)],
    });
    expect(JSON.parse(stdout).standings[1]).toMatchObject({ bot: name, games: 4, forfeits: 2 });
    expect(jsonLines(read(`${name}.jsonl`))[2]).toMatchObject({ moves: ["a1", "b2"], forfeit: { seat: 0 } });
  });

  test.each([
    "() => process.exit(0)",
    "() => new Promise(() => {})",
    "() => new Promise(() => setTimeout(() => { throw new Error('late'); }))",
    "() => new Promise(() => { Promise.reject(new Error('stray')); setTimeout(() => {}, 60_000); })",
  ])("in play too: %s", (choose) => {
    const [{ outcome }] = json(`play tic-tac-toe --seats ${bot("leaver", choose)},random`);
    expect(outcome).toEqual({ winners: [1], reason: "forfeit" });
  });

  test("and its rival is never blamed for an error that it leaves behind", () => {
    const litterer = bot("litterer", "({ moves }) => (Promise.reject(new Error('litter')), moves[0])");
    const patient = bot(
      "patient",
      "({ moves }) => new Promise((resolve) => setTimeout(resolve, 3, moves[0]))",
    );
    const { stdout, stderr } = parlour(
      `arena tic-tac-toe --bots ${litterer},${patient} --games 10 --jobs 1 --json`,
    );
    expect(JSON.parse(stdout).forfeits).toEqual([]);
    expect(stderr).toBe("litterer left an error behind, outside any move: litter (litterer.mjs, line 1)\n");
  });
});

test.each(["play tic-tac-toe 0", "simulate tic-tac-toe --games 2"])(
  "what a bot prints stays out of %s --json, and its timers don't keep it running",
  (call) => {
    file(
      "chatty.mjs",
      `console.log("loading"); setInterval(() => {}, 1000);
     export default { name: "chatty", choose: ({ moves }) => (process.stdout.write("thinking\\n"), moves[0]) };`,
    );
    const { stdout, stderr, status } = parlour(`${call} --bot ./chatty.mjs --json`);
    expect(status).toBe(0);
    expect(jsonLines(stdout)).toHaveLength(1);
    expect(stderr).toMatch(/loading[^]*thinking/);
  },
);

test.each([
  ["missing.js", null, /missing\.js: there is no such file/],
  ["broken.js", "export default {", /broken\.js doesn't load/],
  ["needy.ts", 'import "left-out"; export default {};', /needy\.ts doesn't load: .*left-out/],
  ["nameless.mjs", "export const name = 1;", /has no default export/],
  ["number.mjs", "export default 7;", /A strategy is an object .* not 7/],
  [
    "other.mjs",
    'export default { name: "other", game: "war", choose() {} };',
    /plays "war", not "tic-tac-toe"/,
  ],
])("%s is refused before any game starts", (name, source, message) => {
  if (source) file(name, source);
  const refusal = { status: 1, stdout: "", stderr: expect.stringMatching(message) };
  expect(parlour(`arena tic-tac-toe --bots ./${name},random --csv`)).toEqual(refusal);
});

test.each([
  ["simulate war --games 0", /--games: "0" is not/],
  ["simulate war --seats human,random", /"human" is not a bot/],
  ["simulate war --seats random", /2 seats/],
  ["simulate war --csv --json", /cannot be used with/],
  ["arena tic-tac-toe --bots perfekt,random", /Did you mean "perfect"/],
  ["arena dice", /needs two bots/],
])("%s is a wrong call", (call, message) => {
  expect(parlour(call)).toEqual({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});

test.each(["simulate war --jobs 1", "play war 0"])(
  "Ctrl-C stops %s in the middle of a search",
  async (call) => {
    const { child, seen, ended } = start(
      `${call} --pickup choose --bot mcts --seed 1 ${call.includes("jobs") ? "--csv" : ""}`,
    );
    await expect.poll(() => seen.stdout, { timeout: 30_000 }).not.toBe("");
    child.kill("SIGINT");
    expect(await ended).toMatchObject({
      status: 130,
      stdout: expect.not.stringMatching(/out-of-cards|wins the game/),
    });
  },
);
