import { describe, expect, test } from "vitest";
import { button, DEALS, flip, heard, movesOf, open, read } from "./browser.ts";

const LONG_ENOUGH_MS = 10_000;

/** A game in which the page's own bot has been asked, and answers when the page calls `answer`. */
async function withThinkingBot() {
  const page = await open(`<war-game ${DEALS.botChooses}></war-game>`, { stillClock: true });
  await page.evaluate(() => {
    game.strategies = [{ name: "slow", choose: () => new Promise((resolve) => (window.answer = resolve)) }];
  });
  await flip(page);
  await page.clock.runFor(LONG_ENOUGH_MS);
  return page;
}

describe("a bot", () => {
  test("pauses before it moves, and input is ignored meanwhile", async () => {
    const page = await open(`<war-game bot="low-first" ${DEALS.botChooses}></war-game>`, {
      stillClock: true,
    });
    await flip(page);
    await page.clock.runFor(300);
    expect(await page.evaluate(() => game.play("collect high-first"))).toBe(false);
    expect(await button(page, "Flip").isDisabled()).toBe(true);

    await page.clock.runFor(LONG_ENOUGH_MS);
    expect(await heard(page, "game-move")).toMatchObject([
      { move: "flip", seat: null },
      { move: "collect low-first", seat: 1 },
    ]);
    expect(await heard(page, "game-error")).toEqual([]);
  });

  test("of the page's own takes a seat", async () => {
    const page = await withThinkingBot();
    await page.evaluate(() => answer("collect shuffled"));
    expect(await read(page, "record")).toMatchObject({
      seats: ["human", "slow"],
      moves: ["flip", "collect shuffled"],
    });
  });

  test("forfeits with an illegal answer", async () => {
    const page = await withThinkingBot();
    await page.evaluate(() => answer("cheat"));
    expect(await heard(page, "game-over")).toMatchObject([{ outcome: { winners: [0], reason: "forfeit" } }]);
  });

  test.each([
    ["undo", () => game.undo()],
    ["restart", () => game.restart()],
    ["loading", () => (game.record = { ...game.record, moves: [] })],
  ])("has its answer discarded by %s", async (_, interrupt) => {
    const page = await withThinkingBot();
    await page.evaluate(interrupt);
    await flip(page);
    await page.evaluate(() => answer("collect shuffled"));
    expect(await movesOf(page)).toEqual(["flip"]);
    expect((await heard(page, "game-move")).map(({ move }) => move)).toEqual(["flip", "flip"]);
  });
});

describe("autoplay", () => {
  test("follows its attribute and the speed, and is on where nobody sits", async () => {
    const games = [`autoplay`, `autoplay speed="2"`, `autoplay="false"`, ``, `seats="random,random"`];
    const page = await open(games.map((rest) => `<war-game seed="7" ${rest}></war-game>`).join(""), {
      stillClock: true,
    });
    await page.clock.runFor(14_000);
    const [normal, ...others] = await page
      .locator("war-game")
      .evaluateAll((games) => games.map(({ record }) => record.moves.length));
    expect(normal).toBeGreaterThan(0);
    expect(others).toEqual([2 * normal, 0, 0, normal]);
  });

  test("waits for a person's decision", async () => {
    const page = await open(`<war-game autoplay pickup="choose" deal="Ah Kh / 2c 3c"></war-game>`, {
      stillClock: true,
    });
    await page.clock.runFor(LONG_ENOUGH_MS);
    await button(page, "Shuffled").click();
    await page.clock.runFor(LONG_ENOUGH_MS);
    expect(await movesOf(page)).toEqual(["flip", "collect shuffled", "flip"]);
  });

  test("stops while the element is out of the page, and goes on when it is back", async () => {
    const page = await open(`<war-game autoplay seed="7"></war-game>`, { stillClock: true });
    await page.clock.runFor(LONG_ENOUGH_MS);
    const before = await movesOf(page);
    await page.evaluate(() => (window.game = document.querySelector("war-game")).remove());
    await page.clock.runFor(LONG_ENOUGH_MS);
    expect(await movesOf(page)).toEqual(before);

    await page.evaluate(() => document.body.append(game));
    await page.clock.runFor(LONG_ENOUGH_MS);
    expect(await movesOf(page)).toHaveLength(2 * before.length);
  });
});

test("a saved strategy is refused at a match with other options", async () => {
  const page = await open(`<tic-tac-toe-game></tic-tac-toe-game>`);
  await page.evaluate(() => {
    game.strategies = [{ name: "saved", solvedFor: { occupied: "retry" }, choose: ({ moves }) => moves[0] }];
    return game.updateComplete;
  });
  expect(await heard(page, "game-error")).toEqual([]);
  await page.evaluate(() => (game.occupied = "forfeit"));
  await page.getByRole("alert").getByText("It was solved for other options").waitFor();
  expect(await page.evaluate(() => game.options.occupied)).toBe("retry");
});
