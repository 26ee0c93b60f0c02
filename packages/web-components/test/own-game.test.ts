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

    const greedy = { name: "greedy", choose: ({ moves }) => moves.at(-1) };
    define("greedy-game", elementFor({ ...game, id: "greedy" }, [greedy]));
    define("judged-game", class extends elementFor({ ...game, id: "judged" }, [greedy]) {
      static critic = (played) => (played === "2" ? { better: "1", reasons: [{ message: "Less is more." }] } : null);
    });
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

test.each([
  ["its strongest bot", "greedy", "Better than 1 was 2."],
  ["the critic that its class declares", "judged", "Better than 2 was 1. Less is more."],
])("its review comes from %s", async (_, id, mark) => {
  const page = await open(`<game-replay id="game" review></game-replay>`, {
    // The replay then comes from one script, and the game from another.
    scripts: `<script src="parlour.js"></script>${scripts}`,
  });
  await page.evaluate((id) => void (game.record = { version: 1, game: id, moves: ["1", "2"] }), id);
  await expect.poll(() => textOf(page, "review")).toContain("The review marks 1 move.");
  await button(page, "Next mark").click();
  expect(await textOf(page, "review")).toContain(mark);
});
