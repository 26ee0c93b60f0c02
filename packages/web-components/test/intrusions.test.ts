import { Card, Deck, Suit } from "@parlour/core";
import { markRaw, ref } from "@vue/reactivity";
import { describe, expect, test } from "vitest";
import { button, flip, heard, open, SCRIPT } from "./browser.ts";

describe("a bad attribute", () => {
  const LISTEN = `window.errors = [];
    document.querySelector("#game").addEventListener("game-error", ({ detail }) => errors.push(detail.code));`;

  test.each([
    ["after the element's script", `<war-game players="9"></war-game>${SCRIPT}<script>${LISTEN}</script>`],
    ["after the element", `${SCRIPT}<war-game players="9"></war-game><script>${LISTEN}</script>`],
    [
      "in a module",
      `<war-game players="9"></war-game><script defer src="parlour.js"></script><script type="module">${LISTEN}</script>`,
    ],
    ["to a replay", `<game-replay id="game" speed="0"></game-replay>${SCRIPT}<script>${LISTEN}</script>`],
  ])("is heard once by a listener added %s", async (_, body) => {
    const page = await open(body, { scripts: "" });
    expect(await page.evaluate(() => errors)).toEqual(["bad-option"]);
    expect(await heard(page, "game-error")).toHaveLength(1);
  });
});

describe("in a same-origin iframe", () => {
  test.each([
    ["moved", () => document.querySelector("war-game")],
    ["first placed", () => document.createElement("war-game")],
  ])("a game that is %s there keeps its styles, plays, and comes back", async (_, find) => {
    const page = await open(`<war-game></war-game><iframe width="700" height="800"></iframe>`, {
      reducedMotion: "no-preference",
    });
    const element = await page.evaluateHandle(find);
    const looks = () =>
      element.evaluate(async (game) => {
        for (const move of ["flip", "flip"]) {
          game.play(move);
          await game.updateComplete;
        }
        await new Promise(requestAnimationFrame);
        const all = (selector) => [...game.shadowRoot.querySelectorAll(selector)];
        return {
          felt: getComputedStyle(all("[part=table]")[0]).backgroundColor,
          cards: [...new Set(all("playing-card").map((card) => getComputedStyle(card).aspectRatio))],
        };
      });
    const STYLED = { felt: "rgb(23, 101, 74)", cards: ["5 / 7"] };

    await element.evaluate((game) => {
      game.seed = "7";
      frames[0].document.body.append(game);
    });
    await button(page.frames()[1], "Flip").click();
    expect(await looks()).toEqual(STYLED);
    await element.evaluate((game) => document.body.append(game));
    expect(await looks()).toEqual(STYLED);
    expect(await element.evaluate(({ record }) => record.moves.length)).toBe(5);
  });
});

test("under a translator, what changes is shown, and the rest stays translated", async () => {
  const page = await open(`<war-game seed="7"></war-game>`.repeat(2));
  const translate = () =>
    page.evaluate(() => {
      const walker = document.createTreeWalker(game.shadowRoot, NodeFilter.SHOW_TEXT);
      const texts = [];
      while (walker.nextNode()) if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
      for (const text of texts) {
        const standIn = document.createElement("font");
        standIn.append(
          Object.assign(document.createElement("font"), { textContent: text.data.toUpperCase() }),
        );
        text.replaceWith(standIn);
      }
    });
  for (let flips = 0; flips < 3; flips++) {
    await translate();
    await flip(page);
    await page
      .locator("war-game")
      .last()
      .evaluate((twin) => twin.play("flip"));
    const [translated, plain] = await page.locator("[part=frame]").allTextContents();
    expect(translated.toUpperCase()).toBe(plain.toUpperCase());
  }
  expect(await button(page, "FLIP").count()).toBe(1);
});

test("in a Vue ref, cards and suits work as they are, and a deck does with markRaw", () => {
  const suit = new Suit("spades");
  const { value } = ref({ suit, hand: [new Card(suit, 14)], deck: markRaw(new Deck()) });
  expect([value.hand[0].name, value.suit.symbol]).toEqual(["ace of spades", "♠"]);
  expect(value.deck.draw()).toBeInstanceOf(Card);
});
