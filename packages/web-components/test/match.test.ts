import { expect, test } from "vitest";
import { button, heard, movesOf, open, play, read, SCRIPT, textOf, uploadTo, violations } from "./browser.ts";
import { BETWEEN_GAMES, MATCH, scoresOf, textFor } from "./matches.ts";

const KEPT = `<tic-tac-toe-game storage-key="kept"></tic-tac-toe-game>`;
const give = (page, properties) => page.evaluate((given) => void Object.assign(game, given), properties);
/** A script that runs after the element has drawn itself. */
const later = (script) => ({ scripts: `${SCRIPT}<script>game.record</script><script>${script}</script>` });

test("records is the whole match, to read and to set, and setting record to its own value keeps it", async () => {
  const page = await open(`<tic-tac-toe-game></tic-tac-toe-game>`);
  await give(page, { records: MATCH });
  await page.evaluate(() => Object.assign(game, { record: game.record }).record);
  expect(await read(page, "records")).toMatchObject(MATCH);
  expect(await scoresOf(page)).toEqual([2, 1]);
});

test("Open takes a match whose last game is the one in hand", async () => {
  const page = await open(`<tic-tac-toe-game></tic-tac-toe-game>`);
  await give(page, { record: MATCH.at(-1) });
  await uploadTo(button(page, "Open"), textFor(MATCH));
  await expect.poll(() => scoresOf(page)).toEqual([2, 1]);
  await uploadTo(button(page, "Open"), textFor(MATCH.slice(-1)));
  await expect.poll(() => scoresOf(page)).toEqual([0, 0]);
});

test("an opened match with other seats than the page's goes on after a reload", async () => {
  const page = await open(KEPT);
  await give(page, { records: MATCH });
  await page.reload();
  await play(page, "a2", "b1", "b2", "c1");
  await button(page, "Play again").click();
  await page.reload();
  expect(await scoresOf(page)).toEqual([3, 1]);
  expect(await read(page, "record")).toMatchObject({ names: ["Ada", "Bo"], moves: [] });
});

test("a match that is opened between games is kept", async () => {
  const page = await open(KEPT);
  await give(page, { records: BETWEEN_GAMES });
  await page.reload();
  expect(await scoresOf(page)).toEqual([2, 1]);
});

test("at load a kept game wins over the record that it continues, which a click can still bring back", async () => {
  const puzzle = JSON.stringify(MATCH.at(-1));
  const page = await open(
    `${KEPT}<button onclick='game.record = ${puzzle}'>Reset</button>`,
    later(`game.record = ${puzzle}`),
  );
  await play(page, "b2");
  await page.reload();
  expect(await movesOf(page)).toEqual(["a1", "b2"]);
  await page.reload();
  await button(page, "Reset").click();
  expect(await movesOf(page)).toEqual(["a1"]);
});

test("an option that a script sets at load waits for the next game, as its attribute would", async () => {
  const page = await open(KEPT, later(`if (localStorage.kept) game.occupied = "forfeit"`));
  await give(page, { records: MATCH });
  await page.reload();
  expect(await scoresOf(page)).toEqual([2, 1]);
  await button(page, "New game").click();
  expect(await read(page, "options")).toEqual({ occupied: "forfeit" });
});

test("a kept match that gives way can be brought back, and so can the one that it then displaces", async () => {
  const page = await open(KEPT);
  await give(page, { records: MATCH });
  await give(page, { seats: "human,human", names: "Cy,Di" });
  await play(page, "c3");
  await page.reload();
  await page.getByText("Earlier matches").click();
  expect(await violations(page)).toEqual([]);
  await button(page, "Ada and Bo, 4 games").click();
  expect(await scoresOf(page)).toEqual([2, 1]);
  await expect.poll(() => page.locator("[part~=bring-back]").allInnerTexts()).toEqual(["Cy and Di, 1 game"]);
});

test("each key has its own match", async () => {
  const page = await open(KEPT);
  await give(page, { records: MATCH });
  await give(page, { storageKey: "other" });
  expect(await read(page, "records")).toMatchObject([{ moves: [] }]);
  await give(page, { storageKey: "kept" });
  expect(await scoresOf(page)).toEqual([2, 1]);
  expect(await page.evaluate(() => localStorage.other)).toBeUndefined();
});

test("the page's bot stands in for one that it doesn't have, and says so", async () => {
  const page = await open(`<tic-tac-toe-game bot="perfect" speed="1000"></tic-tac-toe-game>`);
  await give(page, { record: { ...MATCH.at(-1), seats: ["human", "mine"] } });
  await expect.poll(() => movesOf(page)).toEqual(["a1", "b2"]);
  expect(await textOf(page, "notice")).toBe(`This page has no bot "mine", so "perfect" plays in its place.`);
});

test("a replay keeps the match's score, and plays on from game to game", async () => {
  const page = await open(`<game-replay id="game"></game-replay>`, { stillClock: true });
  await give(page, { record: MATCH });
  await page.getByRole("spinbutton").fill("3");
  await page.getByRole("spinbutton").blur();
  await page.getByRole("slider").press("End");
  expect(await scoresOf(page)).toEqual([2, 1]);

  await page.getByRole("spinbutton").fill("1");
  await page.getByRole("spinbutton").blur();
  await button(page, "Play").click();
  await page.clock.runFor(60_000);
  expect(await page.getByRole("spinbutton").inputValue()).toBe("4");
  expect(await heard(page, "game-over")).toHaveLength(3);
  expect(await scoresOf(page)).toEqual([2, 1]);
});
