import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { games, LIMITS } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { button, DIST, downloadFrom, folder, open, textOf, uploadTo, violations, visit } from "./browser.ts";
import { MATCH, scoresOf, textFor } from "./matches.ts";
import { choose, field, link, servedGallery } from "./sites.ts";

const gallery = servedGallery();

const recordIn = (page, tag) => page.locator(tag).evaluate(({ record }) => record);

const markupIn = async (page) => (await page.locator("pre").first().innerText()).split("\n").at(-1);
const styleOf = (page, part, name) =>
  page
    .locator(`[part=${part}]`)
    .first()
    .evaluate((it, name) => getComputedStyle(it)[name], name);

test.each([
  ["light", 1200],
  ["dark", 320],
])(
  "it shows each game beside its chart, and axe finds nothing, in %s at %i px",
  async (colorScheme, width) => {
    const page = await visit(gallery.address, { colorScheme, viewport: { width, height: 900 } });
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
  const page = await visit(gallery.address, { permissions: ["clipboard-read", "clipboard-write"] });
  await choose(page, "players", "3");
  await choose(page, "seed", `"7" & <8>`);
  await field(page, "levels").fill("advanced");
  await choose(page, "--parlour-felt", "#123456");
  const record = await recordIn(page, "war-game");
  expect(record).toMatchObject({ seed: `"7" & <8>`, options: { players: 3 } });

  await button(page, "Copy the snippet").click();
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  expect(snippet.split("\n")).toHaveLength(3);
  const script = await downloadFrom(link(page, "Download the script"));
  expect(script).toEqual({ name: "war-game.js", text: readFileSync(join(DIST, "war-game.js"), "utf8") });
  const look = await downloadFrom(button(page, "Download the style sheet"));
  writeFileSync(join(folder, look.name), look.text);
  const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
  const pasted = await open(snippet, { head, scripts: "" });
  expect(await recordIn(pasted, "war-game")).toEqual(record);
  expect(await styleOf(pasted, "table", "backgroundColor")).toBe("rgb(18, 52, 86)");

  const { name, text } = await downloadFrom(link(page, "Download the page"));
  writeFileSync(join(folder, name), text);
  const whole = await visit(join(folder, name));
  expect(await recordIn(whole, "war-game")).toEqual(record);
  expect(await styleOf(whole, "table", "backgroundColor")).toBe("rgb(18, 52, 86)");
});

test("a link carries a game to another browser, where it goes on", async () => {
  const page = await visit(`${gallery.address}#dice`);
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
  const page = await visit(`${gallery.address}#record=${bytes.toString("base64url")}`);
  expect(await page.getByRole("alert").innerText()).toContain(cause);
  expect(await button(page, "Flip").isVisible()).toBe(true);
});

test("a dropped file of many records, a chosen one and the game in hand all open in the replay", async () => {
  const line = (game, moves) => JSON.stringify({ version: 1, game, moves });
  const page = await visit(gallery.address);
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
  const page = await visit(`${gallery.address}#record=${deflateSync(textFor(MATCH)).toString("base64url")}`);
  await page.getByRole("gridcell", { name: "b2" }).click();
  await choose(page, "names", "Cy / Di");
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

test("an empty file is explained, and the replay keeps what it had", async () => {
  const page = await visit(gallery.address);
  await button(page, "Replay it").click();
  await uploadTo(button(page, "Choose a file of records"), "");
  expect(await page.getByRole("alert").innerText()).toBe("chosen.json: It is empty.");
  expect(await textOf(page, "position")).toBe("0 / 0");
});

test("the link keeps up when the bot answers, and stays selected", async () => {
  const page = await visit(`${gallery.address}#tic-tac-toe`, { stillClock: true });
  await page.getByRole("gridcell", { name: "b2" }).click();
  await button(page, "Link to this game").click();
  const box = page.getByRole("textbox", { name: "Link to this game" });
  const first = await box.inputValue();
  await page.clock.runFor(2000);
  await expect.poll(() => box.inputValue()).not.toBe(first);
  const selected = await box.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd));
  const other = await visit(selected);
  expect((await recordIn(other, "tic-tac-toe-game")).moves).toHaveLength(2);
});

describe("the form", () => {
  test("keeps a refused value out of the snippet and the table, and says so by its field", async () => {
    const page = await visit(gallery.address);
    await choose(page, "players", "9");
    await choose(page, "seed", "5");
    expect(await markupIn(page)).toBe(`<war-game setup seed="5"></war-game>`);
    expect(await recordIn(page, "war-game")).toMatchObject({ seed: "5", options: { players: 2 } });
    expect(await page.getByRole("alert").innerText()).toMatch(/^Not used\. players: .*9/);
    expect(await field(page, "players").getAttribute("aria-invalid")).toBe("true");
    expect(await violations(page)).toEqual([]);
  });

  test("takes two values that each need the other", async () => {
    const page = await visit(gallery.address);
    await choose(page, "seats", "human/human");
    await choose(page, "players", "3");
    await choose(page, "seats", "human/human/human");
    expect((await recordIn(page, "war-game")).seats).toHaveLength(3);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test.each([
    ["the snippet grows", 1200, "seed", "a long seed ".repeat(5).trim(), "a long seed"],
    ["a refusal pushes it down", 390, "speed", "fast, and faster than that", "<war-game setup>"],
  ])("loses no click on Copy when %s", async (_, width, name, value, copied) => {
    const permissions = ["clipboard-read", "clipboard-write"];
    const page = await visit(gallery.address, { permissions, viewport: { width, height: 2600 } });
    await field(page, name).fill(value);
    await button(page, "Copy the snippet").click({ position: { x: 20, y: 3 }, delay: 50 });
    await page.getByText("The snippet is copied.").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(copied);
  });

  test("agrees with an opened match, which goes on until a field is changed", async () => {
    const page = await visit(gallery.address);
    await choose(page, "seed", "5");
    await choose(page, "max-battles", "30");
    const record = { version: 1, game: "war", seed: "8", options: { players: 3 }, moves: ["flip"] };
    await uploadTo(button(page, "Open"), JSON.stringify({ ...record, seats: ["human", "random", "random"] }));
    await expect.poll(() => markupIn(page)).toBe(`<war-game setup seed="8" players="3"></war-game>`);
    expect(await field(page, "players").inputValue()).toBe("3");
    expect(await field(page, "max-battles").inputValue()).toBe("");
    expect(await recordIn(page, "war-game")).toMatchObject(record);

    await choose(page, "players", "");
    expect(await recordIn(page, "war-game")).toMatchObject({ seed: "8", options: { players: 2 }, moves: [] });
  });

  test("keeps a match whose bot and names no attribute can spell", async () => {
    const record = {
      ...MATCH[3],
      seats: ["human", "mine"],
      names: ["Lovelace, A", "Bo"],
      moves: ["a1", "b2"],
    };
    const page = await visit(
      `${gallery.address}#record=${deflateSync(textFor([record])).toString("base64url")}`,
    );
    await expect.poll(() => markupIn(page)).toContain(`setup names="Lovelace A,Bo">`);
    expect(await recordIn(page, "tic-tac-toe-game")).toMatchObject(record);
  });

  test("outlasts a reload, and stays as it is when a key brings a game back", async () => {
    const page = await visit(gallery.address);
    await choose(page, "players", "4");
    await choose(page, "storage-key", "mine");
    await choose(page, "--parlour-felt", "#123456");
    await button(page, "Flip").click();
    await page.reload();
    expect(await field(page, "players").inputValue()).toBe("4");
    expect(await field(page, "--parlour-felt").inputValue()).toBe("#123456");
    expect((await recordIn(page, "war-game")).moves).toEqual(["flip"]);

    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await choose(page, "max-battles", "30");
    await choose(page, "storage-key", "mine");
    await button(page, "Flip").click();
    expect(await recordIn(page, "war-game")).toMatchObject({
      options: { players: 4 },
      moves: ["flip", "flip"],
    });
    expect(await markupIn(page)).toBe(`<war-game setup max-battles="30" storage-key="mine"></war-game>`);
    expect(await field(page, "max-battles").inputValue()).toBe("30");
  });

  test("follows what is chosen at the table", async () => {
    const page = await visit(`${gallery.address}#tic-tac-toe`);
    const opponent = page.locator("[part=setup] [name=bot]");
    await opponent.selectOption("perfect");
    expect(await field(page, "bot").inputValue()).toBe("perfect");
    expect(await markupIn(page)).toContain(`setup bot="perfect">`);
    await opponent.selectOption("human");
    expect(await field(page, "seats").inputValue()).toBe("human/human");

    await choose(page, "seats", "");
    await field(page, "bot").selectOption("mcts");
    expect(await opponent.inputValue()).toBe("mcts");
  });

  test("suggests the names that the table has", async () => {
    const page = await visit(`${gallery.address}#holdem`);
    expect(await field(page, "names").getAttribute("placeholder")).toBe("Player/Shark");
  });

  test("writes in dark ink on a light felt, and resets a colour", async () => {
    const page = await visit(gallery.address);
    const usual = [await styleOf(page, "table", "backgroundColor"), await styleOf(page, "name", "color")];
    await choose(page, "--parlour-felt", "#f4f0e0");
    expect(await styleOf(page, "name", "color")).toBe("rgb(20, 17, 11)");
    expect(await page.locator("pre").last().innerText()).toMatch(
      /on-felt: #14110b;.*accent: #5c140c;.*on-accent: #fbf7ee;/s,
    );

    await button(page, "Reset Felt").click();
    expect([await styleOf(page, "table", "backgroundColor"), await styleOf(page, "name", "color")]).toEqual(
      usual,
    );
    expect(await field(page, "--parlour-felt").inputValue()).toBe("#17654a");
    expect(await page.locator("pre").innerText()).not.toContain("stylesheet");
  });
});
