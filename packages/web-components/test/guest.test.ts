import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { button, DIST, flip, heard, movesOf, open, SCRIPT, textOf } from "./browser.ts";

describe("in someone else's page", () => {
  test("it may be loaded twice, and beside parlour.js", async () => {
    const page = await open(`<war-game></war-game>`, {
      scripts: `<script src="war-game.js"></script>`.repeat(2) + SCRIPT,
    });
    await button(page, "Flip").click();
    expect(await movesOf(page)).toEqual(["flip"]);
  });

  test.each(["@parlour/web-components", "@parlour/web-components/war-game", "./dist/war-game.js"])(
    "%s may be imported in Node",
    (specifier) => {
      const script = `import("${specifier}").then(() => console.log("imported"))`;
      const output = execFileSync(process.execPath, ["-e", script], {
        cwd: join(DIST, ".."),
        encoding: "utf8",
      });
      expect(output).toBe("imported\n");
    },
  );

  test("twenty games share nothing, not even a seed", async () => {
    const page = await open(`<war-game></war-game>`.repeat(20));
    await flip(page);
    const records = await page.locator("war-game").evaluateAll((games) => games.map(({ record }) => record));
    expect(records.map(({ moves }) => moves.length)).toEqual([1, ...Array(19).fill(0)]);
    expect(new Set(records.map(({ seed }) => seed)).size).toBe(20);
  });

  test("it keeps its game when it is moved, and its events leave a shadow root", async () => {
    const page = await open(`<war-game></war-game><div></div>`);
    await flip(page);
    await page.evaluate(() => {
      window.game = document.querySelector("war-game");
      document.querySelector("div").attachShadow({ mode: "open" }).append(game);
    });
    await button(page, "Flip").click();
    expect(await movesOf(page)).toEqual(["flip", "flip"]);
    expect(await heard(page, "game-move")).toHaveLength(2);
  });

  test("it is styled and animated under a strict content security policy", async () => {
    const head = `<meta http-equiv="Content-Security-Policy" content="default-src 'self'">`;
    const page = await open(`<war-game speed="0.01" seed="7"></war-game>`, {
      head,
      reducedMotion: "no-preference",
      // Tall enough for cards of full size.
      viewport: { width: 1280, height: 1000 },
    });
    await flip(page, 2);
    expect(
      await page
        .locator(".sweep playing-card")
        .first()
        .evaluate(({ style }) => style.width),
    ).toBe("112px");
    expect(await heard(page, "securitypolicyviolation")).toEqual([]);
  });

  test.each([
    ["latin1", `<meta charset="windows-1252">`],
    ["utf16le", ""],
  ])("it works in a page in %s, and types no suit", async (encoding, head) => {
    const page = await open(`<war-game deal="A&#9824; 2c / K&#9829; 3c"></war-game>`, { encoding, head });
    await flip(page);
    const ace = page.getByRole("img", { name: "ace of spades" });
    expect((await ace.textContent()).replace(/\s/g, "")).toBe("AA");
  });

  test("its script is ASCII, so that it can be pasted into any page", () => {
    expect(readFileSync(join(DIST, "war-game.js"), "utf8").slice(1)).not.toMatch(/\P{ASCII}/u);
  });

  test("a name is text, never markup", async () => {
    const page = await open(`<war-game names="<img src=x>,<b>Bo"></war-game>`);
    await flip(page);
    expect(await textOf(page, "name")).toBe("<img src=x>");
    expect(await page.locator("img").count()).toBe(0);
  });

  test("the page can theme it", async () => {
    const page = await open(`<style>
      war-game { --parlour-felt: rgb(1, 2, 3) } war-game::part(move) { color: rgb(4, 5, 6) }
    </style><war-game></war-game>`);
    const styleOf = (part, name) =>
      page.locator(`[part~=${part}]`).evaluate((it, name) => getComputedStyle(it)[name], name);
    expect(await styleOf("table", "backgroundColor")).toBe("rgb(1, 2, 3)");
    expect(await styleOf("move", "color")).toBe("rgb(4, 5, 6)");
  });
});

describe("the layout", () => {
  test.each([
    [320, 2, 10],
    [320, 8, 16],
    [320, 8, 40],
    [620, 7, 16],
    [1200, 3, 16],
  ])(
    "fits %i px with %i players and a %i px root font, and the buttons never move",
    async (width, players, font) => {
      const page = await open(
        `<style>html { font-size: ${font}px }</style>
      <war-game players="${players}" levels="advanced" until="last-standing" pickup="choose" max-battles="25"
        seats="${Array(players).fill("human")}" names="${"W".repeat(40)}" seed="3"></war-game>`,
        { viewport: { width, height: 800 } },
      );
      const { places, spills, wars } = await page.evaluate(async () => {
        const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
        const places = new Set();
        const spills = new Set();
        while (!game.outcome) {
          game.play(game.view.phase === "collecting" ? "high" : "flip");
          await game.updateComplete;
          places.add(JSON.stringify(all(".controls > *").map((row) => row.getBoundingClientRect())));
          const table = all("[part=table]")[0].getBoundingClientRect();
          for (const piece of all("playing-card, button, [part=name], [part=badge]")) {
            const { left, right } = piece.getBoundingClientRect();
            if (left < table.left - 1 || right > table.right + 1) spills.add(piece.part.value);
          }
          for (const button of all("button"))
            if (button.scrollWidth > button.clientWidth) spills.add(button.innerText);
          if (document.documentElement.scrollWidth > innerWidth) spills.add("page");
        }
        return { places: places.size, spills: [...spills], wars: game.view.wars };
      });
      expect(wars).toBeGreaterThan(0);
      expect({ places, spills }).toEqual({ places: 1, spills: [] });
    },
  );
});
