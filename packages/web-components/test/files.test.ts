import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "@parlour/core";
import { expect, test } from "vitest";
import { button, downloadFrom, folder, movesOf, open, play, read, uploadTo } from "./browser.ts";

const COMMAND = join(import.meta.dirname, "../../cli/bin/parlour.js");
const TWO_PEOPLE = `<tic-tac-toe-game seats="human,human"></tic-tac-toe-game>`;

function parlour(call, answers) {
  const input = answers.map((answer) => `${answer}\n`).join("");
  return execFileSync(process.execPath, [COMMAND, ...call.split(" ")], {
    cwd: folder,
    input,
    encoding: "utf8",
    stdio: "pipe",
  });
}

test("a game goes from the command to an element and back, as if it had never been broken off", async () => {
  const call = "play war --seed 7 --max-battles 9 --players 3 --names Ada --json";
  const flips = (count) => Array(count).fill("flip");
  parlour(`${call} --save begun.json`, [...flips(3), "q"]);

  const page = await open(`<war-game></war-game>`);
  await uploadTo(button(page, "Open"), readFileSync(join(folder, "begun.json")));
  await expect.poll(() => movesOf(page)).toEqual(flips(3));
  expect(await page.locator("[part=name]").first().innerText()).toBe("Ada");
  await play(page, ...flips(2));
  const { name, text } = await downloadFrom(button(page, "Download"));
  expect(JSON.parse(text).moves).toEqual(flips(5));
  writeFileSync(join(folder, name), text);

  const resumed = JSON.parse(parlour("resume war.json --json", [...flips(7), "n"]));
  expect(resumed.outcome).not.toBeNull();
  expect(resumed).toEqual(JSON.parse(parlour(call, [...flips(12), "n"])));
});

test("a match is downloaded a game to a line, and opens with its score", async () => {
  const page = await open(TWO_PEOPLE);
  await play(page, "a1", "a2", "b1", "b2", "c1");
  await button(page, "Play again").click();
  await play(page, "b2");
  const { text } = await downloadFrom(button(page, "Download"));
  expect(
    text
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line).moves.length),
  ).toEqual([5, 1]);

  await page.reload();
  await uploadTo(button(page, "Open"), text);
  await expect.poll(() => movesOf(page)).toEqual(["b2"]);
  expect(await page.locator("[part=score]").allTextContents()).toEqual(["score 1", "score 0"]);
});

test("a file opens as an editor may have saved it", async () => {
  const record = { version: 1, game: "tic-tac-toe", names: ["Zoë"], moves: ["B2"] };
  const text = `\uFEFF${JSON.stringify(record, null, "\t").replaceAll("\n", "\r\n")}`;
  const page = await open(TWO_PEOPLE);
  await uploadTo(button(page, "Open"), Buffer.from(text, "utf16le"));
  await expect.poll(() => read(page, "record")).toMatchObject({ names: ["Zoë", "Player 2"], moves: ["b2"] });
});

test.each([
  ["empty", "", "There is no record in it."],
  ["not JSON", "\nhello", "Line 2: "],
  ["of another game", `{"version":1,"game":"war","moves":[]}`, `The record is of "war"`],
  ["too large", " ".repeat(LIMITS.recordBytes + 1), "It is larger than 16 MB."],
])("a file that is %s is refused, and the game in hand is kept", async (_, content, cause) => {
  const page = await open(TWO_PEOPLE);
  await play(page, "b2");
  await uploadTo(button(page, "Open"), content);
  expect(await page.getByRole("alert").innerText()).toContain(cause);
  expect(await movesOf(page)).toEqual(["b2"]);
});

test.each([
  ["en", "variant = 'NT'\nantes = [0, 0]", /^This is a hand history, .* in a page's replay/],
  ["fr", "[1]\nvariant = 'NT'", /^Ceci est un historique de main/],
  [
    "en",
    "PokerStars Hand #1: Hold'em\nSeat 1: Ada ($2 in chips)\n*** HOLE CARDS ***",
    /^This is a poker site's own/,
  ],
  [
    "en",
    ["deal", "flip"].map((move) => `{"version":1,"game":"holdem","moves":["${move}"]}`).join("\n"),
    /^records: Game 2 of 2: Move 1: /,
  ],
])("Open says in %s what is wrong with %j", async (lang, text, refusal) => {
  const page = await open(`<holdem-game lang="${lang}"></holdem-game>`, {
    scripts: `<script src="holdem-game.js"></script><script src="parlour-fr.js"></script>`,
  });
  await uploadTo(page.locator("[part~=open]"), text);
  expect(await page.getByRole("alert").innerText()).toMatch(refusal);
});
