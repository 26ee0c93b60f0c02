import { join } from "node:path";
import { build } from "esbuild";
import { beforeAll, describe, expect, test } from "vitest";
import { button, folder, movesOf, open, play, read, textOf, violations } from "./browser.ts";

const SUITS = [..."cdhs"].map((suit) => [..."23456789TJQKA"].map((rank) => rank + suit));
/** The first seat holds the clubs but for the ace, and the ace of diamonds. The second takes the first trick. */
const DEAL = [[...SUITS[0].slice(0, 12), "Ad"], ["Ac", ...SUITS[1].slice(0, 12)], SUITS[2], SUITS[3]]
  .map((hand) => hand.join(" "))
  .join(" / ");
const hearts = (more = "") => `<hearts-game deal="${DEAL}" seed="1" ${more}></hearts-game>`;
const own = { scripts: `<script src="layouts.js"></script><script src="parlour-fr.js"></script>` };
const card = (page, name) => page.getByRole("button", { name: new RegExp(`^${name}`) });
const CORNER = { position: { x: 10, y: 12 } };
const trickOf = (page) =>
  page.locator(".trick [part=piece]").evaluateAll((all) => all.map((one) => one.dataset.face));

beforeAll(async () => {
  const contents = `
    import { holdem } from "@parlour/core";
    import { define, elementFor } from "@parlour/web-components/game-element";
    import { stakes } from "../../core/test/stakes.ts";
    import "../../../examples/connect-four-game.ts";

    define("stakes-game", elementFor(stakes()));
    // Hold'em lends its seats and its first move to whatever layout the page has.
    const layout = (view) => window.layoutFor(view.stacks.length);
    const teams = () => window.teams ?? null;
    define("any-game", elementFor({ ...holdem, rules: { ...holdem.rules, teams }, words: { ...holdem.words, layout } }));`;
  await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    outfile: join(folder, "layouts.js"),
  });
});

describe("a hand of cards", () => {
  test("three are picked in any order, a fourth replaces the first, and the button passes them", async () => {
    const page = await open(hearts(), { stillClock: true });
    await button(page, "Deal").click();
    for (const name of ["5 of clubs", "ace of diamonds"]) await card(page, name).click(CORNER);
    expect(await button(page, "Pass (2 of 3)").getAttribute("aria-disabled")).toBe("true");
    for (const name of ["king of clubs", "3 of clubs"]) await card(page, name).click(CORNER);
    const [lifted, lying] = await Promise.all(["3 of", "5 of"].map((name) => card(page, name).boundingBox()));
    expect(lifted.y).toBeLessThan(lying.y - 10);
    await page.clock.resume();
    expect(await violations(page)).toEqual([]);
    await button(page, "Pass (3 of 3)").click();
    expect(await movesOf(page)).toEqual(["deal", "pass 3c Kc Ad"]);
  });

  test("what is picked outlasts the others' choices, and an early choice stays lifted", async () => {
    const page = await open(hearts(`seats="dodger,dodger,dodger,human"`), { stillClock: true });
    await button(page, "Deal").click();
    for (const rank of ["2", "3"]) await card(page, `${rank} of spades`).click(CORNER);
    await page.clock.runFor(700);
    await expect.poll(() => movesOf(page)).toHaveLength(2);
    await card(page, "4 of spades").click(CORNER);
    await button(page, "Pass (3 of 3)").click();
    expect(await page.locator(".picked").count()).toBe(3);
    expect(await textOf(page, "status")).toContain("are choosing");
    await expect
      .poll(async () => (await page.clock.runFor(700), (await movesOf(page))[4]))
      .toBe("pass 2s 3s 4s");
  });

  test("only a legal card is offered, and another is refused with the rule", async () => {
    const page = await open(hearts(`passing="never"`), { stillClock: true });
    await play(page, "deal");
    expect(await page.locator("[part=piece][aria-disabled=false]").locator(".spoken").textContent()).toBe(
      "2 of clubs",
    );
    expect(await page.locator("[part~=move]").count()).toBe(0);
    await card(page, "9 of clubs").click({ ...CORNER, force: true });
    expect(await page.getByRole("alert").innerText()).toContain("The two of clubs must be led");
  });

  test("the keyboard passes and plays, and keeps its place in the hand", async () => {
    const page = await open(hearts(`speed="1000"`));
    for (const key of "Tab Enter End Space ArrowLeft Space ArrowLeft Space Tab Enter".split(" "))
      await page.keyboard.press(key);
    await page.getByText("Choose a card").waitFor();
    await page.keyboard.press("Enter");
    expect(await movesOf(page)).toEqual(expect.arrayContaining(["pass Qc Kc Ad", "2c"]));
    expect(await page.evaluate(() => game.shadowRoot.activeElement.matches(".held [part=piece]"))).toBe(true);
  });

  test.each([
    [390, 720],
    [667, 375],
    [320, 568],
  ])("at %i by %i each of thirteen can be tapped, and the table keeps its size", async (width, height) => {
    const names = Array.from("WXYZ", (letter) => letter.repeat(40)).join();
    const page = await open(hearts(`speed="1000" names="${names}"`), { viewport: { width, height } });
    const sizes = new Set();
    const measure = async () => sizes.add(JSON.stringify(await page.locator("[part=table]").boundingBox()));
    await measure();
    await play(page, "deal");
    await measure();
    await page.locator(".held").scrollIntoViewIfNeeded();
    // Each card has a patch of 24 px by 24 px that nothing covers.
    const covered = await page.locator(".held button").evaluateAll((cards) =>
      cards
        .filter((each) => {
          const { x, y } = each.getBoundingClientRect();
          const corners = [
            [2, 2],
            [23, 2],
            [2, 23],
            [23, 23],
          ];
          return corners.some(
            ([across, down]) => !each.contains(game.shadowRoot.elementFromPoint(x + across, y + down)),
          );
        })
        .map((each) => each.dataset.face),
    );
    expect(covered).toEqual([]);
    await page.evaluate(() => scrollTo(0, 0));
    await play(page, "pass Qc Kc Ad");
    await page.getByText("Choose a card").waitFor();
    await measure();
    expect([...sizes]).toHaveLength(1);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });

  test("a card glides from the hand to the trick, unless the reader wants less motion", async () => {
    for (const [reducedMotion, animations] of [
      ["no-preference", 1],
      ["reduce", 0],
    ]) {
      const page = await open(hearts(`passing="never" speed="0.01"`), { reducedMotion });
      await play(page, "deal");
      await page.evaluate(() => game.shadowRoot.getAnimations().forEach((each) => each.finish()));
      const inHand = await card(page, "2 of clubs").boundingBox();
      await play(page, "2c");
      const played = page.locator(".trick [data-face='2c']");
      expect(await played.evaluate((each) => each.getAnimations().length)).toBe(animations);
      expect(Math.abs((await played.boundingBox()).x - inHand.x) < 20).toBe(animations > 0);
    }
  });

  test("a finished trick stays to be read, however soon the next is led", async () => {
    const page = await open(hearts(`passing="never"`), { stillClock: true });
    await play(page, "deal", "2c");
    await expect
      .poll(async () => (await page.clock.runFor(100), trickOf(page)), { interval: 1 })
      .toHaveLength(4);
    expect(await page.getByRole("group", { name: "Trick, taken by Dodger 1" }).count()).toBe(1);
    await page.evaluate(() => (game.speed = 10));
    await expect
      .poll(async () => (await page.clock.runFor(50), (await read(page, "view")).trick), { interval: 1 })
      .toHaveLength(1);
    expect(await trickOf(page)).toHaveLength(4);
    expect(await textOf(page, "status")).toMatch(/takes the trick/);
    await page.clock.runFor(1300);
    expect(await textOf(page, "status")).not.toMatch(/takes the trick/);
    expect(await trickOf(page)).not.toContain("2c");
  });

  test("nothing of one person's hand is left when the screen is passed", async () => {
    const page = await open(hearts(`seats="human,human,dodger,dodger"`), { reducedMotion: "no-preference" });
    await play(page, "deal");
    await page.locator("[part~=lift]").click();
    await play(page, "pass 2c 3c 4c");
    expect(await page.evaluate(() => game.shadowRoot.querySelectorAll("[card]").length)).toBe(0);
    await page.locator("[part~=lift]").click();
    expect(await page.locator(".near").getAttribute("id")).toBe("seat-1");
    expect(await page.locator("[card='5c'], .picked").count()).toBe(0);
  });
});

test("a grid is played by pointer and by keyboard, against the module's bot, in the module's French", async () => {
  const page = await open(`<connect-four-game lang="fr" speed="1000"></connect-four-game>`, own);
  await page.getByRole("gridcell", { name: "colonne 2, rangée 1, vide" }).click();
  await expect.poll(() => textOf(page, "status")).toContain("Stratège joue dans la colonne 4.");
  for (const key of ["ArrowLeft", "Enter"]) await page.keyboard.press(key);
  expect((await movesOf(page)).slice(0, 3)).toEqual(["2", "4", "1"]);
  expect(await page.getByRole("gridcell", { name: "colonne 2, rangée 6, rouge" }).count()).toBe(1);
  expect(await page.locator("[part~=move]").count()).toBe(0);
  expect(await violations(page)).toEqual([]);
});

test("without a layout, a pick has a button for each item", async () => {
  const page = await open(`<stakes-game speed="1000"></stakes-game>`, own);
  const items = page.locator("[part~=item]");
  const [first, last] = [await items.first().innerText(), await items.last().innerText()];
  await items.last().click();
  await items.first().click();
  expect(await page.getByRole("button", { pressed: true }).count()).toBe(2);
  await page.getByRole("button", { name: "(2 of 2)" }).click();
  expect((await movesOf(page))[0].toLowerCase()).toContain(`${first} ${last}`.toLowerCase());
});

describe("any layout", () => {
  const show = (layoutFor, attributes, options) =>
    open(
      `<script>layoutFor = ${layoutFor}; ${options?.setup ?? ""}</script><any-game ${attributes}></any-game>`,
      { ...own, viewport: options?.viewport },
    );

  test.each([2, 3, 5, 6, 10])(
    "with %i seats on a phone, nothing covers a name or leaves the table",
    async (players) => {
      const page = await show(
        (count) => ({
          seats: Array.from({ length: count }, () => ({
            figures: [{ label: "Score", value: 1200 }],
            zones: [{ kind: "fan", cards: 7 }],
          })),
          centre: [
            { kind: "pile", cards: 9, move: "deal" },
            { kind: "dice", dice: [1, 6] },
          ],
        }),
        `players="${players}"`,
        { viewport: { width: 320, height: 568 } },
      );
      const [table, ...boxes] = await page
        .locator("[part=table], .plate, .centre [part=zone]")
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
      const overlap = (one, other) =>
        one.left < other.right - 1 &&
        other.left < one.right - 1 &&
        one.top < other.bottom - 1 &&
        other.top < one.bottom - 1;
      expect(boxes).toHaveLength(players + 2);
      expect(boxes.filter((box) => boxes.some((other) => other !== box && overlap(box, other)))).toEqual([]);
      expect(
        boxes.filter(
          ({ left, right, bottom }) => left < table.left || right > table.right || bottom > table.bottom,
        ),
      ).toEqual([]);
      expect(await violations(page)).toEqual([]);
      await page.getByRole("button", { name: "on a pile of 9" }).click();
      expect((await movesOf(page))[0]).toBe("deal");
    },
  );

  test("partners are named, and a game's text stays text", async () => {
    const page = await show(
      () => ({ headline: "<b>Hi</b>", centre: [{ kind: "row", cards: [{ text: "<i>", colour: "red" }] }] }),
      `players="4"`,
      { setup: "teams = [[0, 2], [1, 3]]" },
    );
    expect(await page.locator(".team").allInnerTexts()).toEqual(["Team 2", "Partner", "Team 2", "Team 1"]);
    expect(await textOf(page, "headline")).toContain("<b>Hi</b>");
    expect(await page.getByRole("img", { name: "<i> red" }).count()).toBe(1);
  });

  test("one that is wrong says where, and the game goes on with buttons", async () => {
    const page = await show(() => ({ centre: [{ kind: "fan", cards: ["10h"] }] }), "");
    expect(await page.getByRole("alert").innerText()).toContain(
      "layout.centre[0].cards[0].card should be a card's code",
    );
    await button(page, "Deal").click();
    expect((await movesOf(page))[0]).toBe("deal");
  });
});

test("a game that draws its own board brings no cards with it", async () => {
  const page = await open("<dice-game></dice-game>", { scripts: `<script src="dice-game.js"></script>` });
  expect(await page.evaluate(() => customElements.get("playing-card"))).toBeUndefined();
});
