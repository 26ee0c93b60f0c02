import { deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { textInFragment } from "../gallery/link.ts";
import { button, movesOf, open, play, textOf, uploadTo } from "./browser.ts";

const record = (fields) => JSON.stringify({ version: 1, game: "tic-tac-toe", moves: ["a1"], ...fields });
const WINDOWS_1252 = Buffer.from(record({ seed: "café" }), "latin1");
const LIST = `[\n${record()},\n${record({ moves: ["c3"] })}\n]`;

test("Open refuses a file in Windows-1252, and takes a JSON list", async () => {
  const page = await open(`<tic-tac-toe-game seats="human,human"></tic-tac-toe-game>`);
  await play(page, "b2");
  await uploadTo(button(page, "Open"), WINDOWS_1252);
  expect(await page.getByRole("alert").innerText()).toContain("Save the file as UTF-8.");
  expect(await movesOf(page)).toEqual(["b2"]);
  await uploadTo(button(page, "Open"), LIST);
  await expect.poll(() => movesOf(page)).toEqual(["c3"]);
});

test("a replay's record attribute takes a JSON list", async () => {
  const page = await open(`<game-replay id="game" record='${LIST}'></game-replay>`);
  expect(await textOf(page, "games")).toContain("of 2");
});

test("a link that carries Windows-1252 is refused", async () => {
  const fragment = `#record=${deflateSync(WINDOWS_1252).toString("base64url")}`;
  await expect(textInFragment(fragment)).rejects.toThrow("not valid UTF-8");
});
