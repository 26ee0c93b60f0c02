import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { file, json, parlour } from "./command.ts";

// Copied to where nothing is installed, as a newcomer's own file would be.
const source = readFileSync(new URL("../../../examples/connect-four.ts", import.meta.url), "utf8");
const game = `./${file("connect-four.ts", source)}`;

test("plays with its own options and layout, saves, and resumes with --game", () => {
  const { stdout } = parlour(`play ${game} 2 --columns 4 --save four.json`, ["1", "2", "5", "1", "q"]);
  expect(stdout).toMatch(
    /"5" can't be played now[^]*│ ● {2}· {2}· {2}· │\n│ ● {2}○ {2}· {2}· │\n╰─+╯\n {2}1 {2}2 {2}3 {2}4/,
  );
  expect(parlour("resume four.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("--game") });
  parlour(`resume four.json --game ${game}`, ["2", "1", "2", "1", "n"]);
  expect(json(`replay four.json --game ${game}`)).toMatchObject([
    { outcome: { winners: [0], reason: "four" } },
  ]);
});

test("play starts it once, and not at all if the call is wrong", () => {
  file("noisy.ts", source.replace("=> emptyGrid(input)", '=> (console.error("started"), emptyGrid(input))'));
  const starts = (call) => parlour(`play ./noisy.ts ${call}`).stderr.match(/^started$/gm)?.length ?? 0;
  expect([starts("0 --json"), starts("--names A,B,C"), starts("--save noisy.ts")]).toEqual([1, 0, 0]);
});

test("a picture is printed where there is no layout, and is given the names", () => {
  const picture = "picture: ({ seat }, nameOf) => [`<${nameOf(seat)}>`], unused(";
  const pictured = `./${file("pictured.ts", source.replace("layout(", picture))}`;
  expect(parlour(`play ${pictured} 2 --names Ada,Bo`, ["3", "q"]).stdout).toMatch(/<Ada>[^]*<Bo>/);
});

test("with neither it plays through its sentences and its legal moves", () => {
  const bare = `./${file("bare.ts", source.replace("layout(", "unused("))}`;
  const { stdout } = parlour(`play ${bare} --columns 4`, ["3", "q"]);
  expect(stdout).toMatch(/your move \(1, 2, 3 or 4\)[^]*Player drops a disc into column 3/);
  expect(stdout).not.toContain("·");
});

test("mcts plays it in the arena, in workers too", () => {
  const [{ standings }] = json(`arena ${game} --games 4 --jobs 2 --seed 1`);
  expect(standings).toMatchObject([{ bot: "mcts", wins: 4 }, { bot: "random" }]);
});

test("its chart is read from its machine", () => {
  expect(parlour(`chart ${game}`).stdout.trimEnd().split("\n  ")).toEqual([
    "stateDiagram-v2",
    "[*] --> choosing",
    "choosing --> dropped: drop [columnHasRoom] / dropDisc",
    "dropped --> won: [fourInALine]",
    "dropped --> drawn: [gridIsFull]",
    "dropped --> choosing: [else] / passTurn",
    "won --> [*]",
    "drawn --> [*]",
  ]);
});

test.each([
  [source.replace("verdict:", "ending:"), /its game has no words\.verdict/],
  ["export default {};", /its default export is not a game/],
  [source.replace('won: { type: "final" }', "won: { after: { 10: 'drawn' } }"), /State "won" uses "after"/],
])("a module that is no game is refused, %#", (text, message) => {
  const refusal = { status: 1, stdout: "", stderr: expect.stringMatching(message) };
  expect(parlour(`play ./${file("wrong.ts", text)}`)).toEqual(refusal);
});

test.each([1, 2])("a bug in the game stops a run with --jobs %i, and is no bot's forfeit", (jobs) => {
  const buggy = `./${file("buggy.ts", source.replace("(grid.seat = 1 - grid.seat)", "grid.missing.part"))}`;
  const failure = {
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/reading 'part'\) \(buggy\.ts, line 7\d\)/),
  };
  expect(parlour(`simulate ${buggy} --games 30 --jobs ${jobs}`)).toEqual(failure);
});

test.each(["tic-tac-toe", "holdem"])(
  "with the id %s it gets none of that game's bots, hints or review",
  (id) => {
    const namesake = `./${file(`${id}.ts`, source.replace('id: "connect-four"', `id: "${id}"`))}`;
    const [{ standings }] = json(`arena ${namesake} --columns 4 --games 2 --seed 1`);
    expect(standings.map(({ bot, forfeits }) => [bot, forfeits]).sort()).toEqual([
      ["mcts", 0],
      ["random", 0],
    ]);
    expect(parlour(`play ${namesake} --columns 4 --save ${id}.json`, ["hint", "1", "q"]).stdout).toContain(
      "a search",
    );
    expect(parlour(`replay ${id}.json --game ${namesake} --review`)).toMatchObject({ status: 0, stderr: "" });
  },
);
