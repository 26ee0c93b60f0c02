import { games } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { play, violations } from "./browser.ts";
import { openShort, SHORT_GAMES } from "./short-games.ts";

describe.each(games.map(({ id }) => [`${id}-game`, id]))("<%s>", (tag, id) => {
  const { attributes, moves } = SHORT_GAMES[id];
  const element = (more = "") => `<${tag} ${attributes} ${more}></${tag}>`;

  test.each([
    ["light", 1000],
    ["dark", 320],
  ])("gives axe nothing to find at the start, middle or end, in %s at %i px", async (colorScheme, width) => {
    const page = await openShort(id, element(), { colorScheme, viewport: { width, height: 900 } });
    expect(await violations(page)).toEqual([]);
    await play(page, ...moves.slice(0, -1));
    expect(await violations(page)).toEqual([]);
    await play(page, moves.at(-1));
    for (const summary of await page.locator("summary").all()) await summary.click();
    expect(await violations(page)).toEqual([]);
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
    const plain = await openShort(id, `<style>h1 { display: none }</style>${element()}`);
    await play(plain, ...moves);

    const hostile = await openShort(
      id,
      `<style>
      * { color: red; font: italic 40px/3 cursive; letter-spacing: 5px; text-align: right; text-transform: uppercase;
        text-shadow: 2px 2px blue; white-space: pre; fill: lime; stroke: lime; --accent: lime; --text: lime; --size: 1px }
      html { font-size: 16px }
      body, main { white-space: normal }
      ${tag} { display: block; direction: rtl }
      h1, button, p, div, svg { display: none !important }
    </style>${element("hidden")}`,
    );
    await play(hostile, ...moves);
    expect(await hostile.locator(tag).isVisible()).toBe(false);
    await hostile.evaluate(() => (game.hidden = false));
    expect(await looks(hostile)).toEqual(await looks(plain));
  });
});
