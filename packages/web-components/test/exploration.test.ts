import { expect, test } from "vitest";
import { button, movesOf, open, play, read, violations } from "./browser.ts";

const PASSAGE = `<exploration-game map=". >a3 . . / . . . . / . . * . / . . . o2" stones="3" speed="0.01"></exploration-game>`;
const cell = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name}\\b`) });
const labelOf = (page, name) => cell(page, name).getAttribute("aria-label");

test("squares tell the trail from what is scouted and hidden, and all are shown at the end", async () => {
  const page = await open(PASSAGE);
  await play(page, "walk right", "throw right");
  expect(await labelOf(page, "a1")).toBe("a1, empty, walked, you are here");
  expect(await labelOf(page, "b1")).toBe("b1, passage to a3, scouted, walk right");
  expect(await labelOf(page, "c3")).toBe("c3, disarmed mine, scouted, throw down-right");
  expect(await labelOf(page, "d2")).toBe("d2, hidden");

  await button(page, "Resign").click();
  await button(page, "Give up").click();
  expect(await labelOf(page, "d4")).toBe("d4, pile of 2 stones, revealed");
  expect(await button(page, "Undo").count()).toBe(0);
});

test("a tap on the next square walks, one farther off in line throws, and any other does nothing", async () => {
  const page = await open(PASSAGE, { hasTouch: true });
  for (const name of ["a1", "b3", "a1", "a4"]) await cell(page, name).tap();
  expect(await movesOf(page)).toEqual(["walk right", "throw down"]);
});

test("keys act only while the game has the focus", async () => {
  const page = await open(`<input>${PASSAGE}`);
  await page.locator("input").press("KeyD");
  await button(page, "Walk up").press("Control+KeyC");
  await button(page, "Walk up").press("KeyD");
  expect(await movesOf(page)).toEqual(["walk right"]);
});

test("the stone flies into a passage and on from its other end", async () => {
  const page = await open(PASSAGE, { reducedMotion: "no-preference" });
  await play(page, "walk right", "throw right");
  const crossed = await page.locator(".flier").evaluate((stone) => {
    const [flight] = stone.getAnimations();
    flight.pause();
    return flight.effect
      .getKeyframes()
      .slice(0, -1)
      .map(({ computedOffset }) => {
        flight.currentTime = computedOffset * flight.effect.getTiming().duration;
        const { x, y, width, height } = stone.getBoundingClientRect();
        return game.shadowRoot
          .elementFromPoint(x + width / 2, y + height / 2)
          .closest("[role=gridcell]")
          .ariaLabel.slice(0, 2);
      });
  });
  expect(crossed).toEqual(["a1", "b1", "a3", "b3", "c3"]);
});

test("boards that differ only under the fog are drawn alike", async () => {
  const page = await open("");
  const [one, other] = await page.evaluate(async () => {
    const drawn = [];
    for (const map of [". * . / . #2 o1", ". o3 #1 / * . ."]) {
      const game = Object.assign(document.createElement("exploration-game"), { map });
      document.body.append(game);
      game.play("walk right");
      await game.updateComplete;
      drawn.push(game.getHTML({ shadowRoots: [game.shadowRoot] }));
    }
    return drawn;
  });
  expect(one).toContain("b1, hidden");
  expect(one).toBe(other);
});

test("a board of 26 by 26 is crossed on a phone, with the explorer always in view", async () => {
  const page = await open(
    `<exploration-game rows="26" columns="26" mines="0" obstacles="0" passages="0"></exploration-game>`,
    { viewport: { width: 320, height: 800 }, hasTouch: true },
  );
  const window = await page.locator(".window").boundingBox();
  expect(await violations(page)).toEqual([]);
  await page.clock.install();
  for (const [across, down] of [[1, 0], ...Array(25).fill([1, 1]), [1, 0]]) {
    const { x, y, width, height } = await page.locator(".here").boundingBox();
    const [tapX, tapY] = [x + (across + 0.5) * width, y + (down + 0.5) * height];
    expect(width).toBeGreaterThanOrEqual(24);
    expect(tapX).toBeLessThan(window.x + window.width);
    expect(tapY).toBeLessThan(window.y + window.height);
    await page.touchscreen.tap(tapX, tapY);
    // The board scrolls under the finger, so the next tap on the same spot must not come as a double tap.
    await page.clock.runFor(410);
  }
  expect(await read(page, "outcome")).toEqual({ winners: [0], reason: "exit" });
});

test("a large board that was hidden shows its explorer once it is revealed", async () => {
  const page = await open(
    `<exploration-game hidden rows="26" columns="26" mines="0" obstacles="0" passages="0"></exploration-game>`,
    { viewport: { width: 320, height: 800 } },
  );
  await play(page, ...Array(24).fill("walk down-right"));
  await page.evaluate(() => (game.hidden = false));
  await expect.poll(async () => (await page.locator(".here").boundingBox()).x).toBeLessThan(290);
});

test("a bot can be watched to the end", async () => {
  const page = await open(`<exploration-game seats="beeline" map=". . / . ."></exploration-game>`, {
    stillClock: true,
  });
  await page.clock.runFor(20_000);
  expect(await read(page, "outcome")).toMatchObject({ reason: "exit" });
});
