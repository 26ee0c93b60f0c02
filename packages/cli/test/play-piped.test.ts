import { expect, test, vi } from "vitest";
import { json, jsonLines, parlour, start } from "./command.ts";

const SHORT = "play war --deal AsKs/2c3c --pickup seat-order";
const CHOOSING = "play war --deal AsKs/2c3c --pickup choose";

test("a game is told in plain text, a line of input to a flip", () => {
  const { status, stdout } = parlour(`${SHORT} --names Zoë,Bo --seed 5`, ["", "", "n"]);
  expect(status).toBe(0);
  expect(stdout).toContain("War (seed 5)");
  expect(stdout).toContain("Battle 2: Zoë turns up the king of spades and Bo the 3 of clubs.");
  expect(stdout).toContain("Zoë wins the game with 4 cards, after 2 battles.\nScore: Zoë has 1, Bo has 0.");
  expect(stdout).not.toContain("\x1b");
});

test("the seed that is made up and shown gives the same game again", () => {
  const [first] = json("play war 0");
  expect(json(`play war 0 --seed ${first.seed}`)).toEqual([first]);
});

test("people and bots play the same game from the same seed", () => {
  const [{ outcome, view }] = json("play war 0 --seed 7");
  expect(json("play war --seed 7", ["a", "n"])).toMatchObject([{ outcome, view }]);
});

test("a saved game replays to the line that playing it printed", () => {
  const played = json("play war 0 --names Zoë,Bo --save played.json");
  expect(played).toMatchObject([{ seats: ["random", "random"], names: ["Zoë", "Bo"] }]);
  expect(json("replay played.json")).toEqual(played);
});

test("playing again asks until it gets a yes or a no, keeps the score, and derives the seed", () => {
  const answers = ["a", "maybe", "", "YES", "a", "No"];
  const { stdout, stderr } = parlour(`${SHORT} --seed 1 --json`, answers);
  expect(stderr).toMatch(/"maybe" is not y or n[^]*Player has 2/);
  const seeds = jsonLines(stdout).map(({ seed }) => seed);
  expect(seeds).toEqual(["1", expect.stringMatching(/^[a-z]{12}$/)]);
});

test("a wrong choice is explained and asked again, and a choice stands while the rest is played out", () => {
  const { status, stdout } = parlour(CHOOSING, ["a", "hihg", "flip", "help", "low", "n"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/"hihg" is not a move[^]*"flip" can't be played now[^]*collect high-first +With/);
  expect(stdout.match(/takes 2 cards, lowest first/g)).toHaveLength(2);
});

test("--seats puts a bot in the first seat", () => {
  expect(parlour(`${CHOOSING} --seats high-first,human`, ["a"]).stdout).toContain(
    "High-first takes 2 cards, highest first.",
  );
});

test("q quits, and --json shows the game unfinished", () => {
  expect(json(SHORT, ["", "Q"])).toMatchObject([{ outcome: null, view: { battles: 1 } }]);
});

test("input that ends in mid-game is an error, and between games is a no", () => {
  expect(parlour(SHORT, [""])).toMatchObject({
    status: 1,
    stderr: "Standard input ended in mid-game, at move 2.\n",
  });
  expect(parlour(SHORT, "\r\n\r\n")).toMatchObject({ status: 0, stderr: "" });
});

test("--max-moves stops a game without people", () => {
  expect(json("play war 0 --pickup choose --seed 1 --max-moves 3")).toMatchObject([
    { outcome: null, view: { battles: 3 } },
  ]);
});

test("a name's control codes never reach the output", () => {
  const { status, stdout } = parlour(["play", "war", "0", "--max-battles", "1", "--names", "\x1b[2JEve\x07"]);
  expect(status).toBe(0);
  expect(stdout).toContain("\uFFFD[2JEve\uFFFD turns up");
  expect(stdout.replaceAll("\n", "")).not.toMatch(/\p{Cc}/u);
});

test("it ends on q although the pipe stays open", async () => {
  const { child, ended } = start("play war");
  child.stdin.write("q\n");
  expect(await ended).toMatchObject({ status: 0 });
});

test("an interrupt exits with 130", async () => {
  const { child, seen, ended } = start("play war");
  await vi.waitFor(() => expect(seen.stdout).toContain("Press any key"), { timeout: 30_000 });
  child.kill("SIGINT");
  expect(await ended).toMatchObject({ status: 130, stderr: "" });
});

test("a closed pipe ends it quietly", async () => {
  const { child, ended } = start("play war 0 --seed 1");
  child.stdout.destroy();
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});
