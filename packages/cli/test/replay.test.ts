import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { file, folder, json, parlour } from "./command.ts";

const won = {
  version: 1,
  game: "tic-tac-toe",
  options: { occupied: "retry" },
  moves: ["a1", "a2", "b1", "b2", "c1"],
};
const line = JSON.stringify(won);
const pretty = JSON.stringify(won, null, "\t");

test.each(["dice", "tic-tac-toe", "war", "exploration", "high-card", "poker"])(
  "retells %s as it was told",
  (game) => {
    const played = parlour(`play ${game} 0 --seed 1 --save ${game}.json`);
    expect(parlour(`replay ${game}.json`)).toEqual(played);
  },
);

test.each([
  ["pretty, with a byte-order mark and CRLF", `\uFEFF${pretty.replaceAll("\n", "\r\n")}\r\n\r\n`],
  ["UTF-16", Buffer.from(`\uFEFF${line}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${line}`, "utf16le").swap16()],
  ["capitals", line.toUpperCase()],
])("reads a record saved as %s", (_, content) => {
  expect(json(`replay ${file("saved.json", content)}`)).toEqual(json("replay -", line));
});

test("reads records one after another, pretty or not", () => {
  expect(json("replay -", `${line}\n\n${pretty}\n${line}`)).toHaveLength(3);
});

test.each([
  [`${line}\n\n${line.replace("b1", "a2")}`, /^bad\.json, line 3: Move 3: The square a2 is already taken/],
  [`${line.slice(0, -2)}\n${line}`, /^bad\.json, line 1: .* cut off/],
  [pretty.replace('"a2",', '"a2"'), /^bad\.json, line 10: The record is not valid JSON/],
  [pretty.replace('"c1"', '"c1",'), /^bad\.json, line 13: The record is not valid JSON/],
  [line.replace("occupied", "ocupied"), /line 1: .*Did you mean "occupied"/],
  [line.replace(":1,", ":2,"), /needs a newer Parlour/],
  ["[".repeat(200_000), /nested far too deeply/],
  ["Dear diary", /line 1: A record begins with "{"/],
  ["\n", /no record in it/],
])("refuses bad file %#", (content, message) => {
  expect(parlour(`replay ${file("bad.json", content)} --json`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(message),
  });
});

test("a record never loads a module that it names, as its game or as a bot", () => {
  file("named.mjs", "import fs from 'node:fs'; fs.writeFileSync('loaded', ''); export default {};");
  file("game.json", JSON.stringify({ ...won, game: "./named.mjs" }));
  file("bot.json", JSON.stringify({ ...won, seats: ["./named.mjs", "human"], moves: [] }));
  expect(parlour("replay game.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("--game") });
  expect(parlour("resume bot.json")).toMatchObject({ status: 1, stderr: expect.stringContaining("--bot") });
  expect(existsSync(join(folder, "loaded"))).toBe(false);
});

test("a piped game of hold'em has names in its tables, and after a forfeit, the stacks as they are paid", () => {
  const record = {
    version: 1,
    game: "holdem",
    options: { stacks: 5000 },
    names: ["Ada", "Bo"],
    moves: ["deal"],
    forfeit: { seat: 0, why: "Out of time." },
  };
  const { stdout } = parlour(`replay ${file("forfeit.json", JSON.stringify(record))}`);
  expect(stdout).not.toContain("Seat 1");
  expect(stdout).toMatch(/Ada forfeits.*\n +Ada +\w+ +0\n +Bo +\w+ +10,000/);
});

test.each([
  ["site.txt", "PokerStars Hand #1: Hold'em\nSeat 1: Ada ($2 in chips)\n", "Convert it to PHH first"],
  ["site.phh", "Poker Hand #1\n*** HOLE CARDS ***\n", "Convert it to PHH first"],
  ["hand.txt", "# A hand\nvariant = 'NT'\n", "as a .phh or .phhs file"],
])("the history in %s is told where it belongs", (name, text, advice) => {
  const { stderr, status } = parlour(`replay ${file(name, text)}`);
  expect([status, stderr]).toEqual([1, expect.stringContaining(advice)]);
});
