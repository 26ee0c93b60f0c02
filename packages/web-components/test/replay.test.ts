import { join } from "node:path";
import { playGame, random } from "@parlour/bots";
import { games, replay, ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import { button, DIST, heard, open, read, SCRIPT, textOf, uploadTo, violations, visit } from "./browser.ts";

const RECORD = {
  version: 1,
  game: "tic-tac-toe",
  seats: ["human", "perfect"],
  moves: ["a1", "a2", "b1", "b2", "c1"],
};
const marks = (page) => page.locator("[part=square] > svg").count();

async function replayOf(record, attributes = "", options = {}) {
  const page = await open(`<game-replay id="game" ${attributes}></game-replay>`, options);
  await page.evaluate((record) => void (game.record = record), record);
  return page;
}

test("it steps both ways and scrubs, and tells each move", async () => {
  const page = await replayOf(RECORD);
  for (const name of ["Back", "Next", "Next", "Next", "Back"])
    await button(page, name).click({ force: true });
  expect(await marks(page)).toBe(2);
  expect(await textOf(page, "status")).toContain("Perfect puts an O on a2.");
  expect(await violations(page)).toEqual([]);

  await page.getByRole("slider").press("End");
  expect(await textOf(page, "position")).toBe("5 / 5");
  expect(await page.getByRole("status").textContent()).toContain(replay(ticTacToe, RECORD).verdict);
  await page.getByRole("slider").press("ArrowLeft");
  expect(await marks(page)).toBe(4);
});

test("a list that the page has changed is loaded when it is set again", async () => {
  const page = await replayOf(null);
  const lastMoves = await page.evaluate(async (record) => {
    const list = [];
    for (const moves of [["a1"], ["b2"]]) {
      list[0] = { ...record, moves };
      game.record = list;
      await game.updateComplete;
    }
    return game.record.moves;
  }, RECORD);
  expect(lastMoves).toEqual(["b2"]);
});

test("it plays, pauses, stops when removed, and ends", async () => {
  const page = await replayOf(RECORD, "autoplay", { stillClock: true });
  const positionAfter = async (ms) => {
    await page.clock.runFor(ms);
    return read(page, "position");
  };
  expect(await positionAfter(1500)).toBe(1);
  await button(page, "Pause").click();
  expect(await positionAfter(10_000)).toBe(1);

  await button(page, "Play").click();
  await page.evaluate(() => (window.game = document.querySelector("game-replay")).remove());
  expect(await positionAfter(10_000)).toBe(1);
  await page.evaluate(() => document.body.append(game));
  expect(await positionAfter(10_000)).toBe(5);

  await button(page, "Play").click();
  expect(await positionAfter(1500)).toBe(1);
});

test.each(games)("it shows a record of $id to its verdict", async (game) => {
  const seats = Array(game.rules.seats(game.rules.options.resolve())).fill(random);
  const { record } = await playGame(game, { seats, seed: "7" });
  const page = await replayOf(record, `position="${record.moves.length}"`);
  expect(await page.locator("[part=status] b").innerText()).toContain(
    replay(game, record).verdict.slice(0, 30),
  );
});

test("a forfeit is a last step", async () => {
  const page = await replayOf({ ...RECORD, moves: ["a1"], forfeit: { seat: 1, why: "It threw." } });
  await button(page, "Next").click();
  expect(await textOf(page, "status")).not.toContain("forfeits");
  await page.evaluate(() => addEventListener("game-over", ({ detail }) => (window.ending = detail.outcome)));
  await button(page, "Next").click();
  expect(await textOf(page, "status")).toContain("Perfect forfeits: It threw.");
  expect(await page.evaluate(() => window.ending)).toEqual({ winners: [0], reason: "forfeit" });
});

test("it takes the text of many games, and one bad one spoils no other", async () => {
  const lines = [RECORD, { ...RECORD, moves: ["a1", "a1"] }, { version: 1, game: "dice", moves: ["roll"] }];
  const page = await replayOf(lines.map((line) => JSON.stringify(line)).join("\n"));
  await page.getByRole("spinbutton").press("ArrowUp");
  expect(await page.getByRole("alert").innerText()).toBe(
    "record, line 2: Move 2: The square a1 is already taken.",
  );
  expect(await page.locator("[part=table]").count()).toBe(0);
  expect(await page.getByRole("spinbutton").inputValue()).toBe("2");
  expect(await page.locator("[part=games]").evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
  await page.keyboard.press("ArrowUp");
  expect(await page.locator("dice-game").isVisible()).toBe(true);
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(await page.evaluate(() => game.shadowRoot.activeElement.type)).toBe("number");
});

test("it shows the notes of the hand history on show", async () => {
  const hand = (number, more) => `[${number}]
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
starting_stacks = [50, 50]
players = ["Bo", "<b>Ada</b>"]
actions = ["p2 cbr 50", "p1 cc", "d db 2c7d9h", "d db Qs", "d db 3c", "p1 sm Jh4d", "p2 sm ????"]
${more}
`;
  const hands = hand(1, "") + hand(2, "winnings = [0, 97]") + hand(3, "winnings = [0, 100]");
  const page = await replayOf(hands, `position="3"`);
  const notes = () => page.getByRole("note").allInnerTexts();
  expect(await notes()).toEqual([
    "The result is unknown: the history gives neither the cards of <b>Ada</b> nor who won.",
  ]);
  expect(await textOf(page, "status")).not.toContain("wins");
  expect(await violations(page)).toEqual([]);
  await button(page, "Next").click();
  expect(await notes()).toEqual(["The history pays out 97 of a pot of 100, which leaves 3 as rake."]);
  await page.getByRole("spinbutton").press("ArrowUp");
  expect(await notes()).toEqual([]);
});

test("it takes a record as an attribute, and explains a game that the page doesn't have", async () => {
  const page = await open(
    `<game-replay id="game" position="3" record='${JSON.stringify(RECORD)}'></game-replay>`,
  );
  await page.evaluate(() => void (game.record = { version: 1, game: "chess", moves: [] }));
  expect(await page.getByRole("alert").innerText()).toContain(`no element "chess-game"`);
  expect(await heard(page, "game-error")).toMatchObject([{ code: "unknown-game" }]);
  expect(await marks(page)).toBe(3);
});

test("Next steps on to a bad game and past it, even if it is the first", async () => {
  const bad = { ...RECORD, moves: ["z9"] };
  const page = await replayOf([bad, { ...RECORD, moves: [] }, bad, RECORD]);
  const seen = [];
  for (let game = 1; game <= 4; game++) {
    const number = await page.getByRole("spinbutton").inputValue();
    seen.push(
      `${number}: ${(await read(page, "record")) ? "table" : (await textOf(page, "error")).slice(0, 8)}`,
    );
    await button(page, "Next").click();
  }
  expect(seen).toEqual(["1: record 1", "2: table", "3: record 3", "4: table"]);
});

test("with review it marks the moves that lost, and goes from one to the next", async () => {
  const page = await replayOf({ ...RECORD, moves: ["a1", "b1", "b2", "c3", "a3", "a2", "c1"] }, "review");
  await expect.poll(() => textOf(page, "review")).toContain("The review marks 1 move.");
  await button(page, "Next mark").click();
  expect(await textOf(page, "position")).toBe("2 / 7");
  expect(await textOf(page, "review")).toContain("Better than b1 was b2.");
  expect(await violations(page)).toEqual([]);

  await page.evaluate((record) => void (game.record = record), { ...RECORD, moves: ["b2"] });
  await expect.poll(() => textOf(page, "review")).toContain("no move");
  await page.evaluate(() => game.removeAttribute("review"));
  expect(await page.locator("[part=review]").count()).toBe(0);
});

test("a game keeps its review when another script has defined its element", async () => {
  const scripts = `<script src="tic-tac-toe-game.js"></script>${SCRIPT}`;
  const page = await replayOf({ ...RECORD, moves: ["a1", "b1"] }, "review", { scripts });
  await expect.poll(() => textOf(page, "review")).toContain("The review marks");
  await page.evaluate(() => (game.position = 2));
  expect(await textOf(page, "review")).toContain("Better than b1 was b2.");
});

test("a hand history shows no stack and no winner that it doesn't give", async () => {
  const hand = `variant = "NT"
antes = [0, 0]
blinds_or_straddles = [1, 2]
starting_stacks = [50, inf]
actions = ["p2 cbr 50", "p1 cc", "d db 2c7d9h", "d db Qs", "d db 3c", "p1 sm Jh4d", "p2 sm ????"]`;
  const page = await replayOf(hand, `position="100"`);
  const stacks = await page.locator("[part=stack]").allTextContents();
  expect(stacks.map((text) => text.trim()).sort()).toEqual(["0 chips", "? chips"]);
  expect(await page.locator("[part=board] [card]").count()).toBe(5);
  expect(await page.locator(".dim").count()).toBe(0);
  expect(await textOf(page, "headline")).not.toMatch(/wins|draw/i);
});

test("a visitor chooses whose eyes to look through, and a review then lists that seat's hands", async () => {
  const hands = {
    version: 1,
    game: "holdem",
    names: ["Ada", "Bo"],
    options: { hands: 2, deals: ["Qs7d/9c4h/", "AhAd/7d2c/"] },
    moves: ["deal", "fold", "deal", "raise 100", "call"],
  };
  const page = await replayOf(hands, `review as="Bo" position="1"`);
  const faces = () =>
    page.locator("[part=card][card]").evaluateAll((cards) => cards.map((each) => each.getAttribute("card")));
  await expect.poll(faces).toEqual(["9c", "4h"]);
  await expect
    .poll(() => page.locator("[part~=round]").allInnerTexts())
    .toEqual([
      "Hand 1: 9♣ 4♥ and no flop, lost 1.",
      expect.stringMatching(/^Hand 2: 7♦ 2♣ .*no result\. It has a mistake/),
    ]);
  expect(await violations(page)).toEqual([]);

  await page.getByLabel("Seen by").selectOption("Ada");
  await expect.poll(faces).toEqual(["Qs", "7d"]);
  await button(page, "Back").press("n");
  await expect.poll(faces).toEqual(["Ah", "Ad"]);
  await page.getByLabel("Seen by").selectOption("A spectator");
  await expect.poll(faces).toEqual([]);
});

test("a visitor can change the speed", async () => {
  const page = await replayOf(RECORD, `speed="3"`, { stillClock: true });
  expect(await page.getByLabel("Speed").inputValue()).toBe("3");
  await page.getByLabel("Speed").selectOption("0.5×");
  await button(page, "Play").click();
  await page.clock.runFor(2700);
  expect(await read(page, "position")).toBe(0);
  await page.clock.runFor(200);
  expect(await read(page, "position")).toBe(1);
});

test("Back goes from a game's start to the end of the game before", async () => {
  const page = await replayOf([RECORD, { ...RECORD, moves: ["b2"] }]);
  await page.getByRole("slider").press("End");
  await button(page, "Next").click();
  expect(await textOf(page, "position")).toBe("0 / 1");
  await button(page, "Back").click();
  expect([await textOf(page, "position"), await page.getByRole("spinbutton").inputValue()]).toEqual([
    "5 / 5",
    "1",
  ]);
});

test("the gallery shows a file from its start, each time that it is chosen", async () => {
  const page = await visit(join(DIST, "gallery/index.html"));
  await page.getByRole("link", { name: "Replay" }).click();
  for (let time = 0; time < 2; time++) {
    await uploadTo(button(page, "Choose a file of records"), JSON.stringify(RECORD));
    await expect.poll(() => textOf(page, "position")).toBe("0 / 5");
    await page.getByRole("slider").press("End");
  }
});
