import { expect, test } from "vitest";
import { open, play, read, textOf } from "./browser.ts";

const labelsOf = (locator) => locator.evaluateAll((pieces) => pieces.map((piece) => piece.ariaLabel));

test("dice show what was rolled, and the lower counter is nearer the finish", async () => {
  const page = await open(`<dice-game seed="3"></dice-game>`);
  await play(page, "roll", "roll", "roll", "roll");
  const { dice, counters } = await read(page, "view");
  expect(counters).toEqual([9, 11]);
  expect(await labelsOf(page.getByRole("img"))).toEqual(dice.map((face) => `die showing ${face}`));
  const [ahead, behind] = await page.locator("[part=counter]").all();
  expect(await ahead.textContent()).toBe("is at 9");
  expect((await ahead.boundingBox()).x).toBeGreaterThan((await behind.boundingBox()).x);
});

test("highest card picks out the card that wins, and none in a tie", async () => {
  const page = await open(`<high-card-game deck="fresh" cards="2"></high-card-game>`);
  await play(page, "deal");
  expect(await labelsOf(page.locator(".decides [role=img]"))).toEqual(["ace of spades"]);

  await page.evaluate(() => (game.deck = "sorted"));
  await play(page, "deal");
  expect(await textOf(page, "headline")).toContain("A tie");
  expect(await page.locator(".decides").count()).toBe(0);
});

test("poker lifts the cards that make the category, and counts the hand on the ladder", async () => {
  const page = await open(`<poker-game deck="sorted"></poker-game>`);
  await play(page, "deal");
  expect(await labelsOf(page.locator(".decides [role=img]"))).toEqual(
    ["spades", "hearts", "diamonds", "clubs"].map((suit) => `ace of ${suit}`),
  );
  expect(await page.locator("[aria-current=true]").innerText()).toMatch(/Four of a kind\s+1/);
});

test("poker names each hand, and ends by showing the best and telling the last", async () => {
  const page = await open(`<poker-game seed="48"></poker-game>`);
  for (let deals = 0; deals < 10; deals++) await play(page, "deal");
  expect(await page.locator("[part=headline]").innerText()).toMatch(/Hand 1, the best\s+A pair of jacks/i);
  const { hands } = await page.locator("poker-game").evaluate((element) => element.view);
  const shown = await page
    .locator(".hand playing-card")
    .evaluateAll((cards) => cards.map((card) => card.getAttribute("card")));
  expect(shown).toEqual(hands.toSorted((one, other) => one.rank - other.rank)[0].cards);
  expect(await page.getByText("Hand 10: 10♦ 8♥ 4♣ 9♦ 2♠.").first().isVisible()).toBe(true);
});

test("the three decks are there to be read", async () => {
  const page = await open(`<poker-game seed="7"></poker-game>`);
  await play(page, "deal");
  await page.getByText("The three decks").click();
  const [fresh, sorted, shuffled] = await Promise.all(
    (await page.locator(".spread").all()).map((spread) => labelsOf(spread.getByRole("img"))),
  );
  expect(fresh.slice(0, 2)).toEqual(["2 of clubs", "3 of clubs"]);
  expect(sorted.slice(0, 2)).toEqual(["2 of clubs", "2 of diamonds"]);
  expect(shuffled.slice(-5).reverse()).toEqual(await labelsOf(page.locator(".hand [role=img]")));
});
