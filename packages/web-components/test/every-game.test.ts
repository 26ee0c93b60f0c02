import { join } from "node:path";
import { games, replay } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { button, DIST, heard, movesOf, play, read, textOf, visit } from "./browser.ts";
import { openShort, SHORT_GAMES } from "./short-games.ts";

const buttonFor = (page, move) => page.getByRole("button", { name: new RegExp(`^${move}$`, "i") });

describe.each(games.map((game) => [`${game.id}-game`, game]))("<%s>", (tag, game) => {
  const { attributes, moves, keys, record, target = buttonFor } = SHORT_GAMES[game.id];
  const element = (more = "") => `<${tag} ${attributes} ${more}></${tag}>`;
  const wholeGame = [...(record?.moves ?? []), ...moves];
  const scripts = `<script src="${tag}.js"></script>`;

  test("is finished by pointer from its own script, and is the same game in Node", async () => {
    const page = await openShort(game.id, element(), { scripts });
    for (const move of moves) await target(page, move).click();
    const [over] = await heard(page, "game-over");
    const session = replay(game, over.record);
    expect(over.record.moves).toEqual(wholeGame);
    expect(await read(page, "view")).toEqual(session.view(0));
    expect((await textOf(page, "status")).replaceAll("\uFE0E", "")).toContain(session.verdict);
    expect(await page.getByRole("status").textContent()).toContain(session.verdict);
  });

  test("is finished by keyboard, and never loses the focus", async () => {
    const page = await openShort(game.id, element());
    for (const key of keys) {
      await page.keyboard.press(key);
      expect(await page.evaluate(() => document.activeElement.id)).toBe("game");
    }
    expect(await movesOf(page)).toEqual(wholeGame);
    expect(await read(page, "outcome")).not.toBeNull();
  });

  test.each([10, 40])(
    "fits 320 px with a long name and a %i px root font, and its table keeps its size",
    async (font) => {
      const page = await openShort(
        game.id,
        `<style>html { font-size: ${font}px }</style>${element(`names="${"W".repeat(40)}"`)}`,
        {
          viewport: { width: 320, height: 800 },
        },
      );
      const measures = new Set();
      for (const move of [null, ...moves]) {
        if (move) await play(page, move);
        const { table, faults } = await page.evaluate(() => {
          const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
          const table = all("[part=table]")[0].getBoundingClientRect();
          const spills = all("playing-card, game-die, button, li, [part=name], [role=gridcell]").filter(
            (piece) => {
              const { left, right } = piece.getBoundingClientRect();
              return left < table.left - 1 || right > table.right + 1;
            },
          );
          const small = all("button, summary, [role=gridcell]").filter(
            (it) => Math.min(it.offsetWidth, it.offsetHeight) < 24,
          );
          const wide = document.documentElement.scrollWidth > innerWidth ? [document.body] : [];
          return {
            table: JSON.stringify(table),
            faults: [...spills, ...small, ...wide].map((it) => it.outerHTML),
          };
        });
        expect(faults).toEqual([]);
        measures.add(table);
      }
      expect(measures.size).toBe(1);
    },
  );

  test("moves under a strict content security policy, and stops for a change of attribute", async () => {
    const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
    const page = await openShort(game.id, element(`speed="0.01"`), { head, reducedMotion: "no-preference" });
    const running = () => page.evaluate(() => game.shadowRoot.getAnimations().length);
    for (const move of moves) {
      await play(page, move);
      expect(await running()).toBeGreaterThan(0);
    }
    await page.evaluate(() => game.setAttribute("seed", "another"));
    expect(await running()).toBe(0);
    expect(await movesOf(page)).toEqual([]);
    expect(await heard(page, "securitypolicyviolation")).toEqual([]);
  });

  test("has a page in one file", async () => {
    const page = await visit(join(DIST, `${tag}.html`));
    expect(await page.title()).toBe(game.words.title);
    expect(await button(page, "New game").isVisible()).toBe(true);
    expect(await page.locator("[part=setup] :is(select, input)").count()).toBeGreaterThan(0);
  });
});
