import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { BIN, file, folder, json, parlour, wordsOf } from "./command.ts";

const record = (fields) => JSON.stringify({ version: 1, game: "dice", moves: ["roll"], ...fields });
const latin = (text) => Buffer.from(text, "latin1");
const HAND = "As Ks Qs Js Ts";

test.each([
  ["replay", record({ seed: "café" }), /^latin\.txt: .*Save the file as UTF-8/],
  ["resume", record({ seed: "café" }), /^latin\.txt: .*Save the file as UTF-8/],
  ["rank --file", `${HAND}\r\n\r\nAs\u00a0Ks Qs Js Ts`, /^latin\.txt, line 3: .*as UTF-8/],
  ["play exploration 0 --map", ". .\n.\u00a0.", /^latin\.txt, line 2: .*as UTF-8/],
])("%s refuses Windows-1252, and leaves the file alone", (call, text, message) => {
  const result = parlour(`${call} ${file("latin.txt", latin(text))}`, ["roll", "q"]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringMatching(message) });
  expect(readFileSync(join(folder, "latin.txt"))).toEqual(latin(text));
});

test.each([
  ["play war 0 --save", "resaved.json"],
  ["simulate war --games 1 --records", "resaved.jsonl"],
])("what %s writes is the same game after an editor has respelled its accents", (call, name) => {
  expect(parlour(`${call} ${name} --seed café`).status).toBe(0);
  const [text, replayed] = [
    readFileSync(join(folder, name), "utf8"),
    parlour(`replay ${name} --json`).stdout,
  ];
  expect(JSON.parse(replayed).seed).toContain("café");
  for (const resaved of [text.normalize("NFD"), latin(text)])
    expect(parlour(`replay ${file("respelled.json", resaved)} --json`).stdout).toBe(replayed);
});

test("a seed with a combining accent counts as it is written, with one warning", () => {
  const replayed = (seed) => parlour(`replay ${file("seed.json", record({ seed }).repeat(2))} --json`);
  const { status, stdout, stderr } = replayed("cafe\u0301");
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("cafe\u0301") });
  expect(stderr.match(/line 1: the seed is in decomposed Unicode/g)).toHaveLength(1);
  expect(replayed("café").stderr).toBe("");
});

test("an answer that isn't UTF-8 is asked again, and those around it count", () => {
  const { status, stdout } = parlour("play tic-tac-toe 2 --save asked.json", latin("a1\nbé\nb2\nq\n"));
  expect({ status, stdout }).toEqual({ status: 0, stdout: expect.stringContaining("Give it as UTF-8") });
  expect(JSON.parse(readFileSync(join(folder, "asked.json"), "utf8")).moves).toEqual(["a1", "b2"]);
});

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
])("%s is read across chunks and joined files, and its lines are counted", (_, encode) => {
  const hands = `${"\uFEFFA♠ K♠ Q♠ J♠ 10♠\r\n \r".repeat(3001)}\u0a0d`;
  const { stdout, stderr } = parlour(`rank --file ${file("hands.txt", encode(hands))}`);
  expect(stdout.match(/royal flush/g)).toHaveLength(3001);
  expect(stderr).toContain('line 6003: "\u0a0d" is not a card');
  const records = `\uFEFF${record({ seed: "♠".repeat(200) })}\r\n`.repeat(200);
  expect(json(`replay ${file("many.json", encode(records))}`)).toHaveLength(200);
});

test("a match in a JSON list is resumed with all its games", () => {
  file("list.json", `[\n${record({ seed: "1" })},\n${record({ seed: "2" })}\n]\n`);
  expect(parlour("resume list.json", ["roll", "q"]).status).toBe(0);
  const games = readFileSync(join(folder, "list.json"), "utf8").trim().split("\n");
  expect(games.map((game) => JSON.parse(game).moves.length)).toEqual([1, 2]);
});

test.each([
  ["play dice 0 --save --json", "--save"],
  ["play dice 0 --seed --jsno", "--seed"],
  ["play --players --seed 1 war", "--players"],
  ["simulate dice --records --json", "--records"],
  ["rank --file -h", "--file"],
])("a flag is no value in: %s", (call, flag) => {
  const stderr = expect.stringContaining(`${flag} needs a value`);
  expect(parlour(call)).toEqual({ status: 2, stdout: "", stderr });
  expect(existsSync(join(folder, "--json"))).toBe(false);
});

test.each([
  ["--seed -1", "-1"],
  ["--seed=--json", "--json"],
])("%s is a value", (flag, seed) => {
  parlour(`play dice 0 ${flag} --save seed${seed}.json`);
  expect(JSON.parse(readFileSync(join(folder, `seed${seed}.json`), "utf8")).seed).toBe(seed);
});

test.each(["", "\uFEFF \r\n\t\n"])("rank says that the file %j has no hand", (text) => {
  expect(parlour("rank --file -", text)).toEqual({
    status: 1,
    stdout: "",
    stderr: "standard input: there is no hand in it.\n",
  });
});

test.each([
  ["play exploration 0 --map", () => ".\n".repeat(8e6), "more than 100,000 rows"],
  ["play exploration 0 --map", () => "\n".repeat(17e6), "longer than 16 MB"],
  ["rank --file", () => "vs ".repeat(5e6), "Hand 1 has no cards"],
  ["rank --file", () => "As ".repeat(5e6), "As is there twice"],
  ["replay", () => record({ moves: ["a ".repeat(8e6)] }), "too long to be a move"],
  ["replay", () => `{"moves":[${"{},".repeat(5e6)}{}]}`, "far too many fields"],
])("%s refuses a huge file in a small heap (%#)", (call, text, message) => {
  const words = ["--max-old-space-size=96", BIN, ...wordsOf(call), file("huge.txt", text())];
  expect(spawnSync(process.execPath, words, { cwd: folder, encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
});

test.each([
  ["replay", record({ seed: "1" })],
  ["rank --file", HAND],
])("%s refuses UTF-16 without a byte-order mark, and names that cause", (call, text) => {
  expect(parlour(`${call} ${file("unmarked.txt", Buffer.from(text, "utf16le"))}`)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^unmarked\.txt.*without a byte-order mark/),
  });
});
