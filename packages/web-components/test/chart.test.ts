import { readFileSync } from "node:fs";
import { join } from "node:path";
import { games } from "@parlour/core";
import { expect, test } from "vitest";
import { button, DEALS, DIST, flip, heard, open, violations } from "./browser.ts";

const CHART = `<game-chart for="game"></game-chart>`;
const current = (page) => page.locator("[part~=current] .name b").innerText();
const taken = (page) => page.locator("[part~=taken] > :first-child").allInnerTexts();

test("it lights the way of each move, transient states included, and follows an undo", async () => {
  const page = await open(`${CHART}<war-game ${DEALS.spy}></war-game>`);
  expect([await current(page), await taken(page)]).toEqual(["ready", []]);
  await flip(page, 2);
  expect(await taken(page)).toEqual(["[spyStrikes]", "flip", "[pickupIsFixed]", "else"]);
  expect(await page.locator("game-chart path[data-step]").count()).toBe(4);

  await button(page, "Undo").click();
  expect([await current(page), await taken(page)]).toEqual(["atWar", ["flip", "else", "else"]]);
  expect(await heard(page, "game-error")).toEqual([]);
});

test.each(games)(
  "it draws every state and guard of $id whole at 320 px, with lines that meet them",
  async ({ id, machine }) => {
    const page = await open(`<${id}-game hidden></${id}-game>${CHART}`, {
      viewport: { width: 320, height: 900 },
    });
    expect(await page.locator(".name b").allInnerTexts()).toEqual(Object.keys(machine.root.states));
    const text = await page.locator("game-chart ol").innerText();
    for (const guard of Object.keys(machine.implementations.guards)) expect(text).toContain(`[${guard}]`);

    const { clipped, drawn, written } = await page.locator(".chart").evaluate((chart) => {
      const all = (selector) => [...chart.querySelectorAll(selector)];
      const rowAt = (path, length) => {
        const { y } = DOMPoint.fromPoint(path.getPointAtLength(length)).matrixTransform(path.getScreenCTM());
        return all("li p").find(
          (row) => row.getBoundingClientRect().top < y && y < row.getBoundingClientRect().bottom,
        );
      };
      const rows = all("[part~=transition]");
      return {
        clipped: all("li p > :first-child")
          .filter((it) => it.scrollWidth > it.clientWidth)
          .map((it) => it.innerText),
        drawn: all("path").map(
          (path) => `${rows.indexOf(rowAt(path, 0))} to ${rowAt(path, 1e6).firstElementChild.innerText}`,
        ),
        written: rows.map((row, index) => `${index} ${row.querySelector(".spoken").textContent}`),
      };
    });
    expect(clipped).toEqual([]);
    expect(drawn.sort()).toEqual(written.sort());
  },
);

test.each(["light", "dark"])("axe finds nothing in it, in %s", async (colorScheme) => {
  const page = await open(`<war-game></war-game>${CHART}`, { colorScheme });
  await flip(page);
  expect(await violations(page)).toEqual([]);
});

test("it names a game that isn't there, and finds it when it comes", async () => {
  const page = await open(CHART);
  expect(await page.getByRole("alert").innerText()).toBe(`for: there is no game with the id "game".`);
  await page.evaluate(() => {
    const record = { version: 1, game: "tic-tac-toe", moves: ["a1", "a2", "b1", "b2", "c1"] };
    document.body.append(
      Object.assign(document.createElement("game-replay"), { id: "game", record, position: 5 }),
    );
  });
  expect(await current(page)).toBe("won");
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("it is in no one-game script", () => {
  const has = (script) => readFileSync(join(DIST, script), "utf8").includes("game-chart");
  expect(has("parlour.js")).toBe(true);
  expect(games.filter(({ id }) => has(`${id}-game.js`))).toEqual([]);
});

test("it goes dark when its replay is cleared", async () => {
  const record = JSON.stringify({ version: 1, game: "dice", moves: ["roll"] });
  const page = await open(`<game-replay id="game" position="1" record='${record}'></game-replay>${CHART}`);
  expect(await taken(page)).toContain("roll");
  await page.evaluate(() => void (game.record = null));
  expect(await page.locator("[part~=taken], [part~=current]").count()).toBe(0);
});
