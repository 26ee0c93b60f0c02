import { describe, expect, test } from "vitest";
import { button, movesOf, open, play, SCRIPT, textOf, violations } from "./browser.ts";

const cardsIn = (place) =>
  place.locator("playing-card").evaluateAll((cards) => cards.map((card) => card.getAttribute("card")));
const seat = (page, name) => page.getByRole("group", { name, exact: true });
const HEADS_UP = `<holdem-game seats="caller,human" deal="2c 7d / As Ks" speed="1000"></holdem-game>`;

test("a person sits at the bottom with their own cards, the button and the blinds, and sees no others", async () => {
  const page = await open(HEADS_UP);
  await button(page, "Deal").dblclick();
  expect(await movesOf(page)).toEqual(["deal"]);
  expect([await cardsIn(seat(page, "Player")), await cardsIn(seat(page, "Caller"))]).toEqual([
    ["As", "Ks"],
    [null, null],
  ]);
  expect(await seat(page, "Player").getAttribute("data-chair")).toBe("0");
  expect(await seat(page, "Player").locator("[part=dealer]").count()).toBe(1);
  expect(await page.locator(".deed [part=chips]").allInnerTexts()).toEqual(["2", "1"]);
  expect(await violations(page)).toEqual([]);
});

test("a raise is sized by a share of the pot, the slider or a typed total", async () => {
  const page = await open(HEADS_UP);
  await play(page, "deal");
  const offered = () => textOf(page, "raise");
  expect(await offered()).toBe("Raise to 4");
  await button(page, "Pot").click();
  expect(await offered()).toBe("Raise to 6");
  await page.getByRole("slider").press("ArrowRight");
  await button(page, "Raise to 7").click();

  await button(page, "Bet 2").waitFor();
  await button(page, "½ pot").click();
  expect(await offered()).toBe("Bet 7");
  await page.getByRole("textbox").fill("");
  await page.getByRole("textbox").pressSequentially("19");
  expect(await offered()).toBe("Bet 19");
  await button(page, "All in").click();
  await button(page, "All in 193").click();
  expect((await movesOf(page)).filter((move) => move.startsWith("raise"))).toEqual(["raise 7", "raise 193"]);
});

test("a total that can't be raised to is refused with its cause, and neither changed nor played", async () => {
  const page = await open(HEADS_UP);
  await play(page, "deal");
  const field = page.getByRole("textbox");
  for (const [typed, why] of [
    ["250", '"250" is too much: it must be from 4 to 200.'],
    ["3", '"3" is too little: it must be from 4 to 200.'],
    ["12.5", '"12.5" has decimals, and this takes a whole number.'],
    ["1e2", '"1e2" is not a whole number written like 25 or 1,000.'],
  ]) {
    await field.fill("");
    await field.pressSequentially(typed);
    await button(page, "Raise").click({ force: true });
    expect([await field.inputValue(), await page.getByRole("alert").innerText()]).toEqual([typed, why]);
  }
  expect(await movesOf(page)).toEqual(["deal"]);
  expect(await violations(page)).toEqual([]);
  await field.fill("25");
  await button(page, "Raise to 25").click();
  expect((await movesOf(page))[1]).toBe("raise 25");
});

test("a share of the pot that is more than the stack is off", async () => {
  const page = await open(HEADS_UP.replace("speed", `stacks="5" speed`));
  await play(page, "deal");
  expect(await page.locator("[part~=size][aria-disabled=false]").allInnerTexts()).toEqual([
    "½ pot",
    "All in",
  ]);
});

test.each([
  ["en", "1.50", "1,000.25", "Raise to 1,000.25"],
  ["fr", "1,50", "1 000,25", "Relancer à 1 000,25"],
])("in %s, the field, the slider and a hint count in the table's units", async (lang, pot, typed, label) => {
  const page = await open(
    HEADS_UP.replace("speed", `lang="${lang}" decimals="2" blinds="25,50" stacks="500000" speed`),
    { scripts: `${SCRIPT}<script src="parlour-fr.js"></script>` },
  );
  await play(page, "deal");
  const [field, slider] = [page.getByRole("textbox"), page.getByRole("slider")];
  await button(page, "Pot").click();
  expect([await field.inputValue(), await slider.inputValue()]).toEqual([pot, "1.5"]);
  await slider.press("ArrowRight");
  expect(await field.inputValue()).toBe(pot.replace("50", "51"));
  await page.locator("[part~=hint]").click();
  await expect.poll(() => textOf(page, "status")).toMatch(/(raise|relancer à) \d([.,]\d\d)?\D/);
  await field.fill(typed);
  expect((await textOf(page, "raise")).replace(/\s/g, " ")).toBe(label);
  await page.locator("[part~=raise]").click();
  expect((await movesOf(page))[1]).toBe("raise 100025");
});

describe("a bet that has only just appeared", () => {
  /** The person has called the blind, and the bot is one tick from raising. */
  async function aboutToRaise() {
    const page = await open(`<holdem-game seats="raiser,human"></holdem-game>`, { stillClock: true });
    await play(page, "deal", "call");
    await page.locator("[part~=call]").hover();
    await page.clock.runFor(1399);
    return page;
  }
  async function raised(page) {
    await page.clock.runFor(1);
    await expect.poll(() => textOf(page, "call")).toMatch(/^Call \d/);
  }

  test("isn't answered by a click or a key for half a second", async () => {
    const page = await aboutToRaise();
    await raised(page);
    await page.clock.runFor(499);
    await page.locator("[part~=call]").click({ force: true });
    await page.locator("[part~=fold]").press("Enter");
    expect(await movesOf(page)).toHaveLength(3);
    expect(await textOf(page, "notice")).toMatch(/only just changed/);
    await page.clock.runFor(1);
    await page.locator("[part~=call]").click();
    expect((await movesOf(page))[3]).toBe("call");
  });

  test("isn't answered by a press that began before it, however long that is held", async () => {
    const page = await aboutToRaise();
    await page.mouse.down();
    await raised(page);
    await page.clock.runFor(2000);
    await page.mouse.up();
    expect(await movesOf(page)).toHaveLength(3);
    expect(await textOf(page, "notice")).toMatch(/only just changed/);
  });

  test("is answered by a script at once", async () => {
    const page = await aboutToRaise();
    await raised(page);
    await play(page, "call");
    expect((await movesOf(page))[3]).toBe("call");
  });
});

test("the setup panel shows and takes numbers as they are printed, and refuses others", async () => {
  const page = await open(`<holdem-game setup hands="1000"></holdem-game>`);
  const field = page.getByLabel("Hands to play");
  expect(await field.inputValue()).toBe("1,000");
  for (const [typed, why, hands] of [
    ["2.000", '"2.000" has decimals, and this takes a whole number.', "1000"],
    ["20,000", '"20,000" is too much: it must be from 1 to 10,000.', "1000"],
    ["2,000", "", "2000"],
  ]) {
    await field.fill(typed);
    await field.press("Enter");
    expect(await field.evaluate(({ validationMessage }) => validationMessage)).toBe(why);
    expect(await page.evaluate(() => game.options.hands)).toBe(Number(hands));
  }
});

test("a showdown lights the winning five, and each side pot says whose it is", async () => {
  const page = await open(
    `<holdem-game seats="human,human,human" names="Ada,Bo,Cy" stacks="10,50,100" readonly
      deal="As Ad / Ks Kd / 7c 2h" board="Ah Qd 9c 4s 3s"></holdem-game>`,
  );
  await play(page, "deal", "raise 20", "call", "call");
  expect(await page.locator("[part=side-pots] li").allInnerTexts()).toEqual([
    expect.stringMatching(/^30\s+Main pot, for Ada, Bo or Cy$/),
    expect.stringMatching(/^20\s+Side pot, for Bo or Cy$/),
  ]);
  await play(page, "all in", "call");
  expect((await cardsIn(page.locator(".lit"))).sort()).toEqual(["9c", "Ad", "Ah", "As", "Qd"]);
  expect(await textOf(page, "side-pots")).toMatch(/30\s+Main pot, won by Ada\s+80\s+Side pot, won by Bo/);
  expect(await violations(page)).toEqual([]);
});

test("chips move from the stack, to the pot and to the winner", async () => {
  const page = await open(`<holdem-game seats="human,human" readonly speed="0.01"></holdem-game>`, {
    reducedMotion: "no-preference",
  });
  const moving = (selector) =>
    page
      .locator(selector)
      .evaluateAll((all) => all.filter((chips) => chips.getAnimations().length > 0).length);
  await play(page, "deal", "raise 6");
  expect(await moving(".deed [part=chips]")).toBe(1);
  await play(page, "fold");
  expect([await moving(".sweep [part=chips]"), await moving(".won [part=chips]")]).toEqual([2, 1]);
});

test.each([3, 6, 10])(
  "%i seats keep clear of each other and of the board on a small phone",
  async (players) => {
    const page = await open(`<holdem-game players="${players}" speed="0.01"></holdem-game>`, {
      viewport: { width: 320, height: 640 },
    });
    await play(page, "deal");
    const overlaps = await page
      .locator(".plate, .hole, [part=board], [part=headline]")
      .evaluateAll((pieces) => {
        const boxes = pieces.map((piece) => piece.getBoundingClientRect());
        const meet = (one, other) =>
          one.left < other.right - 1 &&
          other.left < one.right - 1 &&
          one.top < other.bottom - 1 &&
          other.top < one.bottom - 1;
        return boxes.filter((one) => boxes.some((other) => other !== one && meet(one, other))).length;
      });
    expect(overlaps).toBe(0);
  },
);

test("a replay takes hand histories, in their own units, and names the one that is broken", async () => {
  const hand = (number, last) => `[${number}]
variant = "NT"
antes = [0, 0]
blinds_or_straddles = [0.25, 0.5]
min_bet = 0.5
starting_stacks = [50, 50]
players = ["Ada", "Bo"]
actions = ["d dh p1 ????", "d dh p2 ????", "p2 cbr 1.5", "${last}"]
`;
  const page = await open(`<game-replay id="game"></game-replay>`);
  await page.evaluate(
    (record) => void Object.assign(game, { record, position: 3 }),
    hand(1, "p1 f") + hand(2, "p1 cbr 1.6"),
  );
  expect(await page.locator("[part=stack]").allInnerTexts()).toEqual([
    expect.stringMatching(/^49\.50/),
    expect.stringMatching(/^50\.50/),
  ]);
  await button(page, "Next").click();
  expect(await page.getByRole("alert").innerText()).toMatch(/^record, hand 2: .*p1 cbr 1\.6/);
});

test("no button breaks a word on a phone held sideways", async () => {
  const page = await open(`<holdem-game lang="fr" seats="human,caller"></holdem-game>`, {
    scripts: `<script src="holdem-game.js"></script><script src="parlour-fr.js"></script>`,
    viewport: { width: 667, height: 375 },
    stillClock: true,
  });
  const brokenWords = () =>
    page.locator("[part=moves] > button").evaluateAll((buttons) =>
      buttons
        .flatMap((button) => [...button.childNodes].filter((node) => node instanceof Text))
        .flatMap((text) =>
          [...text.data.matchAll(/\S+/g)].flatMap(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            return range.getClientRects().length > 1 ? word : [];
          }),
        ),
    );
  await button(page, "Distribuer").waitFor();
  expect(await brokenWords()).toEqual([]);
  await play(page, "deal");
  await page.clock.runFor(5000);
  expect(await brokenWords()).toEqual([]);
});

test("the viewer's hand is named, and the last hand stays in a fold without anyone's hidden cards", async () => {
  const page = await open(HEADS_UP.replace("speed", `board="Kh 9d 4c 3s 2h" double-every="1" speed`));
  await play(page, "deal");
  expect(await textOf(page, "stakes")).toBe("Blinds 1/2 · doubled at hand 2");
  await play(page, "raise 6");
  await button(page, "Check").waitFor();
  expect(await textOf(page, "own-hand")).toBe("You have a pair of kings.");
  for (const move of ["raise 10", "check", "check"]) {
    await expect.poll(() => page.evaluate(() => game.view.toMove)).toBe(1);
    await play(page, move);
  }
  await button(page, "Deal").click();
  await page.getByText("Last hand (1)").click();
  expect(await cardsIn(page.locator("[part=last-hand]"))).toEqual(["Kh", "9d", "4c", "3s", "2h"]);
  expect(await textOf(page, "last-hand")).toMatch(
    /Player raises to 6[^]*Player bets 10[^]*Caller shows 2♣.? 7♦[^]*Player wins .*32/,
  );
  expect(await textOf(page, "stakes")).toMatch(/^Blinds 2\/4/);
  expect(await violations(page)).toEqual([]);
});

test("the last hand comes back after a reload, and gives way to that of a match that is opened", async () => {
  const page = await open(HEADS_UP.replace("speed", `storage-key="kept" speed`));
  await play(page, "deal", "fold");
  const folded = await page.evaluate(() => game.record);
  await play(page, "deal");
  const lastHand = () => page.locator("[part=last-hand]").textContent();
  const before = await lastHand();
  expect(before).toMatch(/Last hand \(1\)[^]*Player folds/);
  await page.reload();
  expect(await lastHand()).toBe(before);

  await page.evaluate((record) => (game.record = record), {
    ...folded,
    moves: ["deal", "raise 9", "fold", "deal"],
  });
  await expect.poll(lastHand).toMatch(/Player raises to 9[^]*Caller folds/);
});

test.each([
  ["caller", "check"],
  ["raiser", "fold"],
])("against %s, the Check/fold box plays one %s", async (bot, move) => {
  const page = await open(`<holdem-game seats="human,${bot}"></holdem-game>`, { stillClock: true });
  await play(page, "deal");
  await page.getByLabel("Check/fold").check();
  await page.clock.runFor(1500);
  await expect.poll(async () => (await movesOf(page))[2]).toBe(move);
  await page.clock.runFor(5000);
  expect(await movesOf(page)).toHaveLength(3);
});

test("Enter in the field raises, a call that is all in says so, and a button that is off says why", async () => {
  const page = await open(`<holdem-game seats="human,human" stacks="20,200" names="Ada,Bo"></holdem-game>`);
  const lift = () => page.locator("[part~=lift]").click();
  await play(page, "deal");
  await lift();
  await page.getByRole("textbox").fill("50");
  await page.getByRole("textbox").press("Enter");
  await lift();
  expect(await textOf(page, "call")).toBe("Call 18, all in");
  await button(page, "All in").click({ force: true });
  expect(await textOf(page, "notice")).toMatch(/A call takes every chip/);

  const free = await open(HEADS_UP);
  await play(free, "deal", "call");
  await button(free, "Check").and(free.locator("[aria-disabled=false]")).waitFor();
  await button(free, "Fold").click({ force: true });
  expect(await textOf(free, "notice")).toMatch(/check for free/);
});

test("the last showdown keeps its headline, and the game's winner is named under it", async () => {
  const page = await open(
    `<holdem-game seats="human,human" names="Ada,Bo" hands="2" readonly deals="2c7d/3c8d/;AsAd/KsKd/Ah9c4s3s2d"></holdem-game>`,
  );
  await play(
    page,
    "deal",
    "raise 40",
    "call",
    "check",
    "raise 2",
    "fold",
    "deal",
    "call",
    ...Array(7).fill("check"),
  );
  expect(await textOf(page, "headline")).toMatch(/Three of a kind[^]*Ada wins the hand/i);
  expect(await textOf(page, "stakes")).toBe("Bo wins the game!");
});

test("Play out leaves a showdown up for six seconds, and can be paused at any moment", async () => {
  const page = await open(`<holdem-game bot="caller" seed="1"></holdem-game>`, { stillClock: true });
  await button(page, "Play out").click();
  let view;
  for (let step = 0; step < 200 && !view?.showdown; step++) {
    expect(await button(page, "Pause").count()).toBe(1);
    view = await page.evaluate(() => game.view);
    if (view.toMove === 0) {
      expect(await button(page, "Hint").count()).toBe(1);
      await play(page, view.toCall > 0 ? "call" : "check");
    } else if (!view.showdown) await page.clock.runFor(200);
  }
  const handAfter = async (ms) => {
    await page.clock.runFor(ms);
    return page.evaluate(() => game.view.hand);
  };
  expect([await handAfter(5500), await handAfter(600)]).toEqual([1, 2]);
});

test("after a forfeit the stacks agree with the score, which is written as they are", async () => {
  const page = await open(`<holdem-game></holdem-game>`);
  await page.evaluate(() => {
    const options = { stacks: [150_050, 200_000, 300_000], decimals: 2 };
    game.record = {
      version: 1,
      game: "holdem",
      options,
      names: ["Ada", "Bo", "Cy"],
      moves: ["deal", "raise 900"],
      forfeit: { seat: 0, why: "Out of time." },
    };
  });
  const stacks = await page.locator("[part=stack]").allTextContents();
  expect(stacks.map((text) => text.trim().split(" ")[0])).toEqual(["0", "2,750.25", "3,750.25"]);
  expect((await textOf(page, "scores")).replace(/\s+/g, " ")).toBe(
    "Score Ada: -1,500.50 Bo: 750.25 Cy: 750.25",
  );
  expect(await page.locator("[part=chips]").count()).toBe(0);
});

test("at a shared screen, a new hand doesn't open with the end of the last", async () => {
  const page = await open(`<holdem-game players="3" seats="human,human,human"></holdem-game>`);
  await play(page, "deal", "fold", "fold", "deal");
  await page.locator("[part~=lift]").click();
  expect(await textOf(page, "status")).toMatch(/^Player \d, it is 2 to call/);
});
