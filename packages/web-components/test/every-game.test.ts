import { join } from "node:path";
import { games, replay } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { button, DIST, heard, movesOf, open, play, read, textOf, violations, visit } from "./browser.ts";

const times = (count, item) => Array(count).fill(item);

/** A short game of each kind: its moves, what to click for each, and the keys that play it from the top of the page. */
const SHORT_GAMES = {
  war: {
    attributes: `deal="As Ks / 2c 3c"`,
    moves: times(2, "flip"),
    keys: ["Tab", "Enter", "Space"],
  },
  dice: {
    attributes: `counter="2" seed="3"`,
    moves: times(5, "roll"),
    keys: ["Tab", ...times(5, "Enter")],
  },
  "tic-tac-toe": {
    attributes: `seats="human,human"`,
    moves: ["b2", "b1", "a1", "a2", "c3"],
    target: (page, square) => page.getByRole("gridcell", { name: square }),
    keys: "Tab Enter ArrowUp Space Home Enter ArrowDown Enter ArrowDown End Enter".split(" "),
  },
  exploration: {
    attributes: `map=". * . / . #1 ." stones="2"`,
    moves: ["walk right", "throw right", "walk right", "walk down-right", "walk right"],
    keys: "Tab ArrowRight Enter Shift+KeyD KeyD KeyC ArrowRight Space".split(" "),
  },
  "high-card": {
    attributes: `cards="5" seed="7"`,
    moves: times(3, "deal"),
    keys: ["Tab", "Tab", ...times(3, "Enter")],
  },
  poker: {
    attributes: `seed="7"`,
    moves: times(10, "deal"),
    keys: ["Tab", "Tab", ...times(10, "Enter")],
  },
  holdem: {
    attributes: `stacks="1" hands="1" seed="7"`,
    moves: ["deal"],
    keys: ["Tab", "Tab", "Enter"],
  },
};

const buttonFor = (page, move) => page.getByRole("button", { name: new RegExp(`^${move}$`, "i") });

describe.each(games.map((game) => [`${game.id}-game`, game]))("<%s>", (tag, game) => {
  const { attributes, moves, keys, target = buttonFor } = SHORT_GAMES[game.id];
  const element = (more = "") => `<${tag} ${attributes} ${more}></${tag}>`;
  const scripts = `<script src="${tag}.js"></script>`;

  test("is finished by pointer from its own script, and is the same game in Node", async () => {
    const page = await open(element(), { scripts });
    for (const move of moves) await target(page, move).click();
    const [over] = await heard(page, "game-over");
    const session = replay(game, over.record);
    expect(over.record.moves).toEqual(moves);
    expect(await read(page, "view")).toEqual(session.view(0));
    expect((await textOf(page, "status")).replaceAll("\uFE0E", "")).toContain(session.verdict);
    expect(await page.getByRole("status").textContent()).toContain(session.verdict);
  });

  test("is finished by keyboard, and never loses the focus", async () => {
    const page = await open(element());
    for (const key of keys) {
      await page.keyboard.press(key);
      expect(await page.evaluate(() => document.activeElement.id)).toBe("game");
    }
    expect(await movesOf(page)).toEqual(moves);
    expect(await read(page, "outcome")).not.toBeNull();
  });

  test.each([
    ["light", 1000],
    ["dark", 320],
  ])("gives axe nothing to find at the start, middle or end, in %s at %i px", async (colorScheme, width) => {
    const page = await open(element(), { colorScheme, viewport: { width, height: 900 } });
    expect(await violations(page)).toEqual([]);
    await play(page, ...moves.slice(0, -1));
    expect(await violations(page)).toEqual([]);
    await play(page, moves.at(-1));
    for (const summary of await page.locator("summary").all()) await summary.click();
    expect(await violations(page)).toEqual([]);
  });

  test.each([10, 40])(
    "fits 320 px with a long name and a %i px root font, and its table keeps its size",
    async (font) => {
      const page = await open(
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
    const page = await open(element(`speed="0.01"`), { head, reducedMotion: "no-preference" });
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

  test("looks the same under a hostile stylesheet, and after being hidden", async () => {
    const looks = (page) =>
      page.locator("[part=frame], [part=frame] *").evaluateAll((pieces) =>
        pieces.map((piece) => {
          const style = getComputedStyle(piece);
          return Array.from(style, (name) => (name.startsWith("--") ? "" : style.getPropertyValue(name)))
            .join(" ")
            .trim();
        }),
      );
    const plain = await open(`<style>h1 { display: none }</style>${element()}`);
    await play(plain, ...moves);

    const hostile = await open(`<style>
      * { color: red; font: italic 40px/3 cursive; letter-spacing: 5px; text-align: right; text-transform: uppercase;
        text-shadow: 2px 2px blue; white-space: pre; fill: lime; stroke: lime; --accent: lime; --text: lime; --size: 1px }
      html { font-size: 16px }
      body, main { white-space: normal }
      ${tag} { display: block; direction: rtl }
      h1, button, p, div, svg { display: none !important }
    </style>${element("hidden")}`);
    await play(hostile, ...moves);
    expect(await hostile.locator(tag).isVisible()).toBe(false);
    await hostile.evaluate(() => (game.hidden = false));
    expect(await looks(hostile)).toEqual(await looks(plain));
  });

  test("has a page in one file", async () => {
    const page = await visit(join(DIST, `${tag}.html`));
    expect(await page.title()).toBe(game.words.title);
    expect(await button(page, "New game").isVisible()).toBe(true);
  });
});
