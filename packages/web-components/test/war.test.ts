import { replay, seedOfGame, war } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { button, DEALS, flip, heard, movesOf, open, read, textOf } from "./browser.ts";

const cardsOnShow = (page) =>
  page.locator(".lane [role=img]").evaluateAll((cards) => cards.map((card) => card.ariaLabel));

describe("a whole game", () => {
  test("is played by clicking, and is the same game in Node", async () => {
    const page = await open(`<war-game players="6" levels="advanced" seed="7"></war-game>`);
    while (!(await read(page, "outcome"))) await button(page, "Flip").click();

    const [over, another] = await heard(page, "game-over");
    const session = replay(war, over.record);
    expect(another).toBeUndefined();
    expect(over.outcome).toEqual(session.outcome);
    expect(await read(page, "view")).toEqual(session.view());
    expect(await heard(page, "game-move")).toHaveLength(session.moveCount);
    expect(await textOf(page, "status")).toContain(session.verdict);
    expect(await button(page, "Flip").isDisabled()).toBe(true);
  });

  test("is played by keyboard, decisions included, without losing the focus", async () => {
    const page = await open(
      `<war-game pickup="choose" seats="human,human" seed="7" max-battles="6"></war-game>`,
    );
    await page.keyboard.press("Enter");
    expect(await movesOf(page)).toEqual([]);

    await page.keyboard.press("Tab");
    while (!(await read(page, "outcome"))) {
      const isChoosing = await button(page, "Low first").isVisible();
      if (isChoosing) await page.keyboard.press("Tab");
      await page.keyboard.press(isChoosing ? "Space" : "Enter");
      expect(await page.evaluate(() => game.shadowRoot.activeElement?.innerText)).toMatch(/Flip|High first/);
    }
    expect((await movesOf(page)).filter((move) => move === "collect low-first")).toHaveLength(6);
  });

  test("is played out, and can be paused on the way", async () => {
    const page = await open(`<war-game seed="7" max-battles="40"></war-game>`, { stillClock: true });
    await button(page, "Play out").click();
    await page.clock.runFor(1500);
    await button(page, "Pause").click();
    const paused = await movesOf(page);
    await page.clock.runFor(60_000);
    expect(paused).not.toEqual([]);
    expect(await movesOf(page)).toEqual(paused);

    await button(page, "Play out").click();
    await page.clock.runFor(60_000);
    expect(await read(page, "outcome")).toMatchObject({ reason: "battle-limit" });
  });

  test.each([
    ["autoplay is turned on", "", () => (game.autoplay = true)],
    ["another match begins", "autoplay", () => (game.seed = "8")],
  ])("goes back to an even pace when %s in the middle of playing out", async (_, attribute, change) => {
    const page = await open(`<war-game seed="7" ${attribute}></war-game>`, { stillClock: true });
    if (attribute) await button(page, "Pause").click();
    await button(page, "Play out").click();
    await page.clock.runFor(3000);
    await page.evaluate(change);
    const before = await movesOf(page);
    await page.clock.runFor(1300);
    // A move that was already due may still come.
    expect((await movesOf(page)).length - before.length).toBeLessThanOrEqual(attribute ? 0 : 1);
  });

  test("is followed by another, with the next seed and the score", async () => {
    const page = await open(`<war-game seed="7" names="Ada,Bo" deal="As / 2c"></war-game>`);
    await flip(page);
    await button(page, "Play again").click();
    expect(await read(page, "record")).toMatchObject({ seed: seedOfGame("7", 2), moves: [] });
    await flip(page);
    expect(await textOf(page, "scores")).toMatch(/Ada: 2\s+Bo: 0/);
  });
});

describe("the table", () => {
  test("shows each round of a war, and who gets the spoils", async () => {
    const page = await open(`<war-game ${DEALS.doubleWar}></war-game>`);
    await flip(page, 2);
    const down = Array(3).fill("face-down card");
    expect(await cardsOnShow(page)).toEqual([
      ...["9 of spades", ...down, "king of diamonds"],
      ...["9 of hearts", ...down, "king of hearts"],
    ]);
    expect(await textOf(page, "headline")).toMatch(/war round 1\s+War!/);
    expect(await textOf(page, "spoils")).toMatch(/Spoils\s+2/);

    await flip(page);
    expect(await textOf(page, "badge")).toBe("+20");
  });

  test("turns a spy face up", async () => {
    const page = await open(`<war-game ${DEALS.spy}></war-game>`);
    await flip(page, 2);
    expect(await cardsOnShow(page)).toContain("joker");
    expect(await textOf(page, "headline")).toContain("A spy!");
  });

  test("names a stalemate", async () => {
    const page = await open(`<war-game ${DEALS.stalemate}></war-game>`);
    await flip(page);
    expect(await textOf(page, "headline")).toContain("Stalemate");
  });

  test("is drawn the same whatever the hidden cards are", async () => {
    const page = await open("", { reducedMotion: "no-preference" });
    const [one, other] = await page.evaluate(async () => {
      const drawn = [];
      for (const deal of ["9s 2c 3c 4c Kd As / 9h 2d 3d 4d Kh 5d", "9s Qc Jc Tc Kd 2s / 9h 8d 7d 6d Kh Ad"]) {
        const game = Object.assign(document.createElement("war-game"), { deal });
        document.body.append(game);
        game.play("flip");
        game.play("flip");
        await game.updateComplete;
        const cards = [...game.shadowRoot.querySelectorAll("playing-card")];
        drawn.push(game.getHTML({ shadowRoots: [game, ...cards].map(({ shadowRoot }) => shadowRoot) }));
      }
      return drawn;
    });
    expect(one).toContain("king of hearts");
    expect(one).toBe(other);
  });

  test("offers undo, and the rules", async () => {
    const page = await open(`<war-game seed="7"></war-game>`);
    await flip(page, 2);
    await button(page, "Undo").click();
    expect(await movesOf(page)).toEqual(["flip"]);
    expect(await page.evaluate(() => [game.redo(), game.redo(), game.record.moves.length])).toEqual([
      true,
      false,
      2,
    ]);

    await page.getByText("Rules", { exact: true }).click();
    expect(await textOf(page, "rules")).toContain(war.words.howToPlay[0]);
  });
});

describe("motion", () => {
  test("sweeps cards to the winner, and a new move finishes it", async () => {
    const page = await open(`<war-game speed="0.01" deal="2c 3c 4c / Ah Kh Qh"></war-game>`, {
      reducedMotion: "no-preference",
    });
    await flip(page);
    await page.evaluate(() => void (window.first = game.shadowRoot.getAnimations()));
    await flip(page);
    expect(await page.evaluate(() => [...new Set(first.map(({ playState }) => playState))])).toEqual([
      "finished",
    ]);

    const swept = page.locator(".sweep playing-card");
    await swept.evaluateAll((cards) => {
      for (const [slide] of cards.map((card) => card.getAnimations())) {
        slide.pause();
        slide.currentTime = slide.effect.getTiming().duration - 1;
      }
    });
    const pile = await page.locator("#seat-1").boundingBox();
    expect(await swept.count()).toBe(2);
    for (const card of await swept.all()) {
      expect(await card.boundingBox()).toMatchObject({
        x: expect.closeTo(pile.x, 0),
        y: expect.closeTo(pile.y, 0),
      });
    }

    await page.evaluate(() => game.setAttribute("seed", "another"));
    await expect.poll(() => swept.count()).toBe(0);
  });

  test("is left out for those who ask", async () => {
    const page = await open(`<war-game speed="0.01"></war-game>`, { reducedMotion: "reduce" });
    await flip(page);
    expect(await page.evaluate(() => game.shadowRoot.getAnimations().length)).toBe(0);
  });
});
