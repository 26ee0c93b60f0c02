import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { games, LIMITS } from "@parlour/core";
import { context } from "esbuild";
import { afterAll, beforeAll, expect, test } from "vitest";
import { button, DIST, downloadFrom, folder, open, textOf, uploadTo, violations, visit } from "./browser.ts";
import { MATCH, scoresOf, textFor } from "./matches.ts";

let server;
let site;

beforeAll(async () => {
  server = await context({});
  const { port } = await server.serve({ host: "127.0.0.1", port: 0, servedir: join(DIST, "gallery") });
  site = `http://127.0.0.1:${port}/`;
});
afterAll(() => server.dispose());

const link = (page, name) => page.getByRole("link", { name, exact: true });
const recordIn = (page, tag) => page.locator(tag).evaluate(({ record }) => record);

async function choose(page, name, value) {
  await page.locator(`[name="${name}"]`).fill(value);
  await page.locator(`[name="${name}"]`).blur();
}

test.each([
  ["light", 1200],
  ["dark", 320],
])(
  "it shows each game beside its chart, and axe finds nothing, in %s at %i px",
  async (colorScheme, width) => {
    const page = await visit(site, { colorScheme, viewport: { width, height: 900 } });
    for (const { id, words } of games) {
      await link(page, words.title).click();
      await page.locator(`${id}-game [part=table]`).waitFor();
      await page.getByRole("group", { name: `Statechart of ${words.title}` }).waitFor();
      expect(await violations(page)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  },
);

test("it works from a file too", async () => {
  const page = await visit(join(DIST, "gallery/index.html"));
  await button(page, "Flip").click();
  expect((await recordIn(page, "war-game")).moves).toEqual(["flip"]);
});

test("its controls write a snippet and a page that give the game on show", async () => {
  const page = await visit(site, { permissions: ["clipboard-read", "clipboard-write"] });
  await choose(page, "players", "3");
  await choose(page, "seed", `"7" & <8>`);
  await page.locator("[name=levels]").fill("advanced");
  await choose(page, "--parlour-felt", "#123456");
  const record = await recordIn(page, "war-game");
  expect(record).toMatchObject({ seed: `"7" & <8>`, options: { players: 3 } });

  await button(page, "Copy the snippet").click();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  expect(snippet.split("\n")).toHaveLength(2);
  const script = await downloadFrom(link(page, "Download the script"));
  expect(script).toEqual({ name: "war-game.js", text: readFileSync(join(DIST, "war-game.js"), "utf8") });
  const pasted = await open(snippet, { scripts: "" });
  expect(await recordIn(pasted, "war-game")).toEqual(record);

  const { name, text } = await downloadFrom(link(page, "Download the page"));
  writeFileSync(join(folder, name), text);
  const whole = await visit(join(folder, name));
  expect(await recordIn(whole, "war-game")).toEqual(record);
  expect(await whole.locator("[part=table]").evaluate((it) => getComputedStyle(it).backgroundColor)).toBe(
    "rgb(18, 52, 86)",
  );
});

test("a link carries a game to another browser, where it goes on", async () => {
  const page = await visit(`${site}#dice`);
  await choose(page, "names", "Zoë");
  await button(page, "Roll").click();
  await button(page, "Link to this game").click();
  const other = await visit(await page.getByRole("textbox", { name: "Link to this game" }).inputValue());
  for (const each of [page, other]) await button(each, "Roll").click();
  expect(await recordIn(other, "dice-game")).toEqual(await recordIn(page, "dice-game"));
});

test.each([
  [
    "cut off",
    deflateSync(`{"version":1,"game":"war","moves":[]}`).subarray(0, 20),
    "It is cut off or damaged.",
  ],
  ["newer", deflateSync(`{"version":2}`), "It needs a newer Parlour."],
  ["vast", deflateSync(" ".repeat(LIMITS.recordBytes + 1)), "It holds more than 16 MB."],
])("a link that is %s is explained", async (_, bytes, cause) => {
  const page = await visit(`${site}#record=${bytes.toString("base64url")}`);
  expect(await page.getByRole("alert").innerText()).toContain(cause);
  expect(await button(page, "Flip").isVisible()).toBe(true);
});

test("a dropped file of many records, a chosen one and the game in hand all open in the replay", async () => {
  const line = (game, moves) => JSON.stringify({ version: 1, game, moves });
  const page = await visit(site);
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "arena.jsonl"));
      return transfer;
    },
    `${line("poker", ["deal", "deal"])}\n${line("dice", [])}`,
  );
  await page.dispatchEvent("h1", "drop", { dataTransfer });
  expect(await textOf(page, "games")).toContain("of 2");
  expect(await violations(page)).toEqual([]);

  await uploadTo(button(page, "Choose a file of records"), line("dice", ["roll", "roll", "roll"]));
  await expect.poll(() => textOf(page, "position")).toBe("0 / 3");

  await link(page, "War").click();
  await button(page, "Flip").click();
  await button(page, "Replay it").click();
  await expect.poll(() => textOf(page, "position")).toBe("0 / 1");
});

test("a linked match keeps its score and its new moves through new names, a link, a replay and Back", async () => {
  const page = await visit(`${site}#record=${deflateSync(textFor(MATCH)).toString("base64url")}`);
  await page.getByRole("gridcell", { name: "b2" }).click();
  await choose(page, "names", "Cy, Di");
  await button(page, "Replay it").click();
  expect(await textOf(page, "games")).toContain("of 4");
  await page.goBack();
  await button(page, "Link to this game").click();
  const other = await visit(await page.getByRole("textbox", { name: "Link to this game" }).inputValue());
  for (const each of [page, other]) {
    expect(await recordIn(each, "tic-tac-toe-game")).toMatchObject({
      names: ["Cy", "Di"],
      moves: ["a1", "b2"],
    });
    expect(await scoresOf(each)).toEqual([2, 1]);
  }
});
