import { expect, test } from "vitest";
import { button, movesOf, open, play, textOf } from "./browser.ts";

const TWO_PEOPLE = `<tic-tac-toe-game seats="human,human"></tic-tac-toe-game>`;
const square = (page, name) => page.getByRole("gridcell", { name });

test("a taken square is refused with the reason, or costs the turn", async () => {
  const page = await open(TWO_PEOPLE);
  await square(page, "b2, free").click();
  await square(page, "b2, X").click();
  expect(await page.getByRole("alert").innerText()).toBe("The square b2 is already taken.");

  await page.evaluate(() => (game.occupied = "forfeit"));
  await square(page, "b2, free").click();
  await square(page, "b2, X").click();
  expect(await textOf(page, "status")).toContain("loses the turn");
});

test("the winning line runs through its squares, and the seats keep the score", async () => {
  const page = await open(TWO_PEOPLE);
  await play(page, "c1", "a1", "c2", "a2", "c3");
  const line = await page.locator("[part=line]").boundingBox();
  const middle = await square(page, "c2").boundingBox();
  expect(line.x + line.width / 2).toBeCloseTo(middle.x + middle.width / 2, 0);
  expect(line.height).toBeGreaterThan(2 * middle.height);

  await button(page, "Play again").click();
  await play(page, "a1", "b1", "c1", "b2", "a2", "a3", "c2", "c3", "b3");
  expect(await page.locator("[part=score]").allTextContents()).toEqual(["score 2", "score 1"]);
});

test("a hint gives its reason and marks its square, until the next move", async () => {
  const page = await open(TWO_PEOPLE);
  await play(page, "b2", "a2", "a1");
  await button(page, "Hint").click();
  expect(await page.locator(".hinted").getAttribute("id")).toBe("c3");
  expect(await page.getByRole("status").textContent()).toBe("Hint: c3. It blocks the diagonal.");
  expect(await movesOf(page)).toHaveLength(3);

  await play(page, "c3");
  expect(await page.locator(".hinted").count()).toBe(0);
  expect(await textOf(page, "status")).not.toContain("Hint");
});

test("clicks on a bot's turn are ignored, and undo takes back its answer too", async () => {
  const page = await open(`<tic-tac-toe-game bot="perfect"></tic-tac-toe-game>`, { stillClock: true });
  await square(page, "a1").click();
  await square(page, "c3").click();
  await page.clock.runFor(5000);
  expect(await movesOf(page)).toEqual(["a1", "b2"]);
  await button(page, "Undo").click();
  expect(await movesOf(page)).toEqual([]);
});

test("the page's timers run while a bot searches", async () => {
  const page = await open(`<tic-tac-toe-game speed="1000"></tic-tac-toe-game>`);
  await page.evaluate(() => {
    // This search can only end if a timer gets its turn.
    const choose = async ({ moves, breathe }) => {
      let hasTicked = false;
      setTimeout(() => (hasTicked = true));
      while (!hasTicked) await breathe();
      return moves[0];
    };
    game.strategies = [{ name: "searcher", choose }];
    game.play("b2");
  });
  await expect.poll(() => movesOf(page)).toEqual(["b2", "a1"]);
});

test("a read-only table takes moves from a script alone", async () => {
  const page = await open(`<tic-tac-toe-game readonly></tic-tac-toe-game>`, { stillClock: true });
  await square(page, "a1").click();
  await play(page, "b2");
  await page.clock.runFor(5000);
  await play(page, "c3", "c1");
  expect(await movesOf(page)).toEqual(["b2", "c3", "c1"]);
  expect(await page.getByRole("button").count()).toBe(0);

  await page.evaluate(() => (game.readOnly = false));
  await page.clock.runFor(5000);
  expect(await movesOf(page)).toHaveLength(4);
});
