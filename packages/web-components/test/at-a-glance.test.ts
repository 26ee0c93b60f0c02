import { describe, expect, test } from "vitest";
import { button, DEALS, flip, movesOf, open, play, read, SCRIPT, textOf, violations } from "./browser.ts";

const TABLES = [
  "war-game",
  `war-game players="4" levels="advanced"`,
  `war-game players="8" pickup="choose" seats="${Array(8).fill("human")}"`,
  "dice-game",
  "tic-tac-toe-game",
  "exploration-game",
  `exploration-game rows="26" columns="26"`,
  `high-card-game cards="5"`,
  "poker-game",
  "holdem-game",
  `holdem-game players="10"`,
];

test.each([
  [1280, 800],
  [390, 720],
  [844, 390],
])("every table, its buttons and its latest message fit %i × %i together", async (width, height) => {
  const page = await open("", { viewport: { width, height } });
  const tooTall = await page.evaluate(async (tables) => {
    const found = [];
    for (const table of tables) {
      document.body.innerHTML = `<${table} seed="1" setup>`;
      const game = document.body.firstChild;
      game.play(game.game.start({ options: game.options }).moves.at(-1));
      await game.updateComplete;
      const parts = game.shadowRoot.querySelectorAll(
        "[part=table], [part=moves], [part=actions], [part=status]",
      );
      if ([...parts].some((part) => part.getBoundingClientRect().bottom > innerHeight)) found.push(table);
    }
    return found;
  }, TABLES);
  expect(tooTall).toEqual([]);
});

test("a refusal comes straight after the buttons", async () => {
  const page = await open(`<tic-tac-toe-game seats="human,human"></tic-tac-toe-game>`);
  await page.evaluate(() => [game.play("b2"), game.play("b2")]);
  const [actions, alert] = await Promise.all(
    [page.locator("[part=actions]"), page.getByRole("alert")].map((it) => it.boundingBox()),
  );
  expect(alert.y - actions.y - actions.height).toBeLessThan(20);
});

describe("setup", () => {
  test("offers opponents by name and strength, and a choice can be taken back", async () => {
    const page = await open(`<tic-tac-toe-game setup></tic-tac-toe-game><dice-game></dice-game>`, {
      stillClock: true,
    });
    const opponent = page.getByLabel("Opponent");
    expect(await opponent.locator("option").allTextContents()).toEqual([
      "Perfect (hardest)",
      "Thinker (hard)",
      "Tactical (easy)",
      "Computer (easiest)",
      "Another person",
    ]);
    await opponent.selectOption("Another person");
    await play(page, "b2", "a1");
    await opponent.selectOption("Thinker (hard)");
    expect(await read(page, "record")).toMatchObject({ seats: ["human", "mcts"], moves: [] });
    await button(page, "Go back").click();
    expect([await movesOf(page), await opponent.inputValue()]).toEqual([["b2", "a1"], "human"]);
    await opponent.selectOption("Thinker (hard)");
    expect(await read(page, "record")).toMatchObject({ seats: ["human", "mcts"] });
  });

  test("offers a choice of bots only where they have something to decide", async () => {
    const page = await open(`<war-game setup></war-game>`);
    const opponents = () => page.getByLabel("Opponent").locator("option").allTextContents();
    expect(await opponents()).toEqual(["Computer", "Another person"]);
    await page.getByLabel("Won cards go under").selectOption("As the winner chooses");
    expect(await opponents()).toContain("High-first (hardest)");
  });

  test.each([
    ["en", /^Mines \(%\): .*100/],
    ["fr", /^Mines \(%\)\s: cette valeur ne va pas avec les autres réglages\. Il faut .* à eux tous\.$/],
  ])("refuses a setting under its label, in %s", async (lang, refusal) => {
    const page = await open(`<exploration-game setup lang="${lang}"></exploration-game>`, {
      scripts: `${SCRIPT}<script src="parlour-fr.js"></script>`,
    });
    await page.getByLabel("Mines (%)").fill("99");
    await page.keyboard.press("Enter");
    expect(await page.getByRole("alert").innerText()).toMatch(refusal);
  });

  test("sets options, keeps people in new seats, and takes no number out of range", async () => {
    const page = await open(`<war-game setup seats="human,human"></war-game>`);
    expect(await violations(page)).toEqual([]);
    for (const players of ["3", "9"]) {
      await page.getByLabel("Players").fill(players);
      await page.getByLabel("Players").blur();
    }
    await page.getByLabel("Levels").selectOption("Advanced");
    expect(await read(page, "record")).toMatchObject({
      seats: Array(3).fill("human"),
      options: { levels: Array(3).fill("advanced") },
    });
    expect(await page.locator("[part=rules]").textContent()).toContain("spies");
  });
});

describe("War", () => {
  test("marks the battle's winner and the game's apart", async () => {
    const page = await open(`<war-game players="4" levels="advanced" seed="22"></war-game>`);
    await flip(page, 99);
    const marks = (name) => page.getByRole("group", { name, exact: true }).locator("[part=badge]");
    expect([await marks("Player").allInnerTexts(), await marks("Computer 1").allInnerTexts()]).toEqual([
      ["+11"],
      ["Winner"],
    ]);
    expect(await page.locator(".lane").getByText("Winner").count()).toBe(0);
  });

  test("names its winner only once the last cards are turned", async () => {
    const page = await open(`<war-game deal="As / 2c" speed="0.01"></war-game>`, {
      reducedMotion: "no-preference",
    });
    await flip(page);
    const opacities = page
      .locator(".plate [part=badge], [part=headline] > *")
      .evaluateAll((parts) => parts.map((part) => getComputedStyle(part).opacity));
    expect(await opacities).toEqual(["0", "0", "0"]);
  });

  test("asks for the pickup, counts the spoils in the pot, and clears them away once they are won", async () => {
    const page = await open(`<war-game pickup="choose" ${DEALS.doubleWar}></war-game>`);
    await flip(page, 3);
    expect(await textOf(page, "status")).toMatch(/Player, in which order will you pick up the cards\?$/);
    expect(await textOf(page, "badge")).toBe("+20");
    await play(page, "high");
    expect([await textOf(page, "badge"), await page.locator("[part=spoils]").count()]).toEqual(["+20", 0]);
  });

  test("keeps a long war's last cards readable on a phone", async () => {
    const deal = (suit) =>
      "9 2 3 4 K 5 6 7 Q 8 T J"
        .split(" ")
        .map((rank) => rank + suit)
        .join(" ");
    const page = await open(`<war-game deal="${deal("s")} As / ${deal("h")} 2c"></war-game>`, {
      viewport: { width: 390, height: 720 },
    });
    await flip(page, 4);
    const strips = await page
      .locator(".near .up")
      .evaluateAll((cards) => cards.map((card) => card.offsetWidth));
    expect(Math.min(...strips)).toBeGreaterThan(28);
  });
});

test("dice keeps the result to itself while the dice tumble", async () => {
  const page = await open(`<dice-game speed="0.01"></dice-game>`, { reducedMotion: "no-preference" });
  await play(page, "roll");
  const opacities = page
    .locator("[part=status], [part=headline]")
    .evaluateAll((parts) => parts.map((part) => getComputedStyle(part).opacity));
  expect(await opacities).toEqual(["0", "0"]);
});

test("tic-tac-toe has its coordinates, and explains a draw's point", async () => {
  const page = await open(`<tic-tac-toe-game seats="human,human"></tic-tac-toe-game>`);
  expect((await page.locator("svg text").allTextContents()).sort().join("")).toBe("123abc");
  await play(page, ..."1 2 3 5 4 6 8 7 9".split(" "));
  expect(await textOf(page, "status")).toContain("A draw gives everyone a point.");
});

test("Exploration has a key for every look, and its letters stay in view", async () => {
  const page = await open(`<exploration-game rows="26" columns="26"></exploration-game>`, {
    viewport: { width: 390, height: 720 },
  });
  expect(await textOf(page, "legend")).toMatch(/Disarmed[^]*Emptied[^]*Scouted/);
  await page.locator(".window").evaluate((window) => window.scrollTo(0, 300));
  const [window, letters] = await Promise.all(
    [".window", ".letters"].map((it) => page.locator(it).boundingBox()),
  );
  expect(letters.y).toBeCloseTo(window.y, 0);
});
