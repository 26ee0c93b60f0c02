import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { button, folder, heard, movesOf, open, play, textOf, violations } from "./browser.ts";

const scripts = `<script src="own.js"></script>`;

/** A game from outside, bundled from the package's public exports as a user's would be. */
beforeAll(async () => {
  const contents = `
    import { define, elementFor } from "@parlour/web-components/game-element";
    import "@parlour/web-components/game-chart";
    import "@parlour/web-components/game-replay";
    import { html } from "lit";
    import { matchsticks } from "../../core/test/matchsticks.ts";

    const game = matchsticks({ words: { picture: ({ sticks }) => ["|".repeat(sticks), sticks + " left"] } });
    define("matchsticks-game", elementFor(game));
    define("drawn-game", class extends elementFor(game) {
      renderBoard({ view }) {
        return html\`<meter aria-label="Sticks" max="7" value=\${view.sticks}></meter>\`;
      }
    });`;
  await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    outfile: join(folder, "own.js"),
  });
});

test("a game with no drawing plays through its picture, its narration and its legal moves", async () => {
  const page = await open(`<matchsticks-game sticks="3" seats="human,human"></matchsticks-game>`, {
    scripts,
  });
  await button(page, "2").click();
  expect(await textOf(page, "picture")).toBe("|\n1 left");
  expect(await textOf(page, "status")).toBe("Player 1 takes 2. Player 2 to move.");
  expect(await page.locator("[part~=move]").allInnerTexts()).toEqual(["1"]);
  expect(await violations(page)).toEqual([]);

  await page.keyboard.press("Enter");
  expect(await heard(page, "game-over")).toMatchObject([{ outcome: { winners: [1] } }]);
});

test("it gets a bot, checked options, a chart and a replay", async () => {
  const page = await open(
    `<matchsticks-game speed="1000"></matchsticks-game><matchsticks-game sticks="1"></matchsticks-game>
    <game-chart for="game"></game-chart><game-replay></game-replay>`,
    { scripts },
  );
  expect(await page.getByRole("alert").innerText()).toContain(
    "sticks: 1 is not a whole number from 2 to 500.",
  );
  await play(page, "one");
  await expect.poll(() => movesOf(page)).toHaveLength(2);
  expect(await page.locator("[part~=taken] > :first-child").allInnerTexts()).toEqual([
    "take [enoughLeft]",
    "else",
  ]);

  await page
    .locator("game-replay")
    .evaluate((replay) => void Object.assign(replay, { record: game.record, position: 1 }));
  expect(await page.locator("game-replay [part=picture]").innerText()).toContain("6 left");
});

test("a subclass draws a board of its own", async () => {
  const page = await open(`<drawn-game></drawn-game>`, { scripts });
  await button(page, "2").click();
  expect(await page.getByRole("meter").getAttribute("value")).toBe("5");
});
