import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { button, folder, heard, open, play, read, textOf, violations } from "./browser.ts";

const scripts = `<script src="kuhn.js"></script>`;
const CARD = /\b(?:jack|queen|king|[JQK]s)\b/;
const lift = (page) => page.locator("[part~=lift]").click();
/** All that the element holds, seen or unseen, but its rules. */
const contentsOf = (page) =>
  page.evaluate(() => game.shadowRoot.innerHTML.replace(/<details[^]*?<\/details>/, ""));

beforeAll(async () => {
  const entry = join(import.meta.dirname, "../../../examples/kuhn-poker-game.ts");
  await build({ entryPoints: [entry], bundle: true, outfile: join(folder, "kuhn.js") });
});

test("one person sees their own card, with no curtain, and plays mcts to the end", async () => {
  const page = await open(`<kuhn-poker-game seats="mcts,human" speed="1000"></kuhn-poker-game>`, { scripts });
  expect(await page.locator("#seat-0").ariaSnapshot()).toContain('img "1 card face down"');
  expect(await page.locator("#seat-1").ariaSnapshot()).toMatch(/img "(jack|queen|king) of spades"/);
  await page.locator("[part~=move][aria-disabled=false]").first().click();
  await button(page, "Play again").waitFor();
  expect(await page.locator("[part=curtain]").count()).toBe(0);
});

test("two people pass the screen behind a curtain, and each is told what they missed", async () => {
  const page = await open(`<kuhn-poker-game seats="human,human" names="Ada,Bo"></kuhn-poker-game>`, {
    scripts,
  });
  expect(await textOf(page, "curtain")).toContain("Pass to Ada");
  expect(await contentsOf(page)).not.toMatch(CARD);
  await lift(page);
  const [adas] = (await read(page, "view")).cards;
  expect(await textOf(page, "status")).toBe(`You are dealt the ${adas}. Ada to move.`);

  // A second press of the key must not lift the next curtain.
  await button(page, "Bet").press("Enter");
  await page.keyboard.press("Enter");
  expect(await textOf(page, "curtain")).toContain("Pass to Bo");
  expect(await contentsOf(page)).not.toMatch(CARD);
  expect((await read(page, "view")).cards).toEqual([null, null]);
  expect(await violations(page)).toEqual([]);

  await lift(page);
  expect(await textOf(page, "status")).toMatch(/^You are dealt the \w+\. Ada bets\. Bo to move\.$/);
  expect(await contentsOf(page)).not.toContain(adas);
  await button(page, "Fold").click();
  expect(await contentsOf(page)).not.toMatch(CARD);
  expect(JSON.stringify(await heard(page, "game-move"))).not.toMatch(CARD);
});

test("a script plays through the curtain, and a game without private views has none", async () => {
  const page = await open(
    `<kuhn-poker-game seats="human,human"></kuhn-poker-game><tic-tac-toe-game seats="human,human"></tic-tac-toe-game>`,
    { scripts: `${scripts}<script src="parlour.js"></script>` },
  );
  await play(page, "bet", "call");
  await page.getByRole("gridcell", { name: "b2" }).click();
  expect(await read(page, "outcome")).toMatchObject({ reason: "showdown" });
  expect(await page.locator("[part=curtain]").count()).toBe(0);
});
