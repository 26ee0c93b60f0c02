import { join } from "node:path";
import { expect, test } from "vitest";
import { button, DIST, visit, heard, movesOf, open, play, read, textOf, violations } from "./browser.ts";

const cell = (page, name) => page.getByRole("gridcell", { name });
const focused = (page) =>
  page.evaluate(() => game.shadowRoot.activeElement.ariaLabel ?? game.shadowRoot.activeElement.innerText);
const MINEFIELD = `<exploration-game map=". . * . / . . . ." stones="3"></exploration-game>`;

async function holdEnter(page) {
  for (let press = 0; press < 4; press++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
}

test("a double click on a free square costs the rival nothing", async () => {
  const page = await open(`<tic-tac-toe-game seats="human,human" occupied="forfeit"></tic-tac-toe-game>`);
  await cell(page, "b2").dblclick();
  await cell(page, "a1").click();
  expect(await movesOf(page)).toEqual(["b2", "a1"]);
});

test("a double tap and a held Enter each make one move in Exploration", async () => {
  const page = await open(MINEFIELD, { hasTouch: true });
  // Taps as a browser sends them that doesn't count them.
  await button(page, "Walk right").evaluate((target) => {
    for (const detail of [1, 1])
      target.dispatchEvent(new PointerEvent("click", { pointerType: "touch", bubbles: true, detail }));
  });
  await cell(page, "d1").focus();
  await holdEnter(page);
  await button(page, "Walk right").focus();
  await holdEnter(page);
  expect(await movesOf(page)).toEqual(["walk right", "throw right", "walk right"]);
});

test("a double click on Flip chooses no pickup, nor one on a pickup a flip, but quick flips and undos all count", async () => {
  const page = await open(
    `<war-game pickup="choose" deal="As Ks Qs / 2c 3c 4c"></war-game><dice-game></dice-game>`,
  );
  await button(page, "Flip").dblclick();
  await button(page, "Low first").dblclick();
  expect(await movesOf(page)).toEqual(["flip", "collect low-first"]);
  await button(page, "Roll").click({ clickCount: 3 });
  await button(page, "Undo").last().dblclick();
  expect(await page.locator("dice-game").evaluate(({ record }) => record.moves)).toEqual(["roll"]);
});

test("Resign asks first, and playing on withdraws the question", async () => {
  const page = await open(MINEFIELD);
  await button(page, "Resign").dblclick();
  expect(await page.getByRole("status").textContent()).toBe("Give up, and see the board?");
  expect(await violations(page)).toEqual([]);
  await play(page, "walk right");
  expect(await button(page, "Give up").count()).toBe(0);
  await button(page, "Resign").click();
  await button(page, "Give up").click();
  expect(await movesOf(page)).toEqual(["walk right", "resign"]);
});

test("New game offers the unfinished one back", async () => {
  const page = await open(MINEFIELD);
  await play(page, "walk right");
  const records = await read(page, "records");
  await button(page, "New game").click();
  expect(await movesOf(page)).toEqual([]);
  await button(page, "New game").click();
  await button(page, "Go back").click();
  expect(await read(page, "records")).toEqual(records);
});

test("a match that was left isn't offered to another storage key", async () => {
  const page = await open(`<war-game storage-key="ada"></war-game>`);
  await play(page, "flip");
  await button(page, "New game").click();
  expect(await button(page, "Go back").count()).toBe(1);
  await page.evaluate(() => (game.storageKey = "bo"));
  expect(await button(page, "Go back").count()).toBe(0);
});

test("Exploration's keys work after Hint and Play again, and Hint is two Tabs from the board", async () => {
  const page = await open(MINEFIELD);
  for (const key of ["Tab", "Tab", "Tab"]) await page.keyboard.press(key);
  expect(await focused(page)).toBe("Hint");
  for (const key of ["Enter", "KeyD", "KeyD", "KeyD"]) await page.keyboard.press(key);
  await button(page, "Play again").press("Enter");
  await expect.poll(() => focused(page)).toMatch(/^start/);
  await page.keyboard.press("KeyD");
  expect(await movesOf(page)).toEqual(["walk right"]);
});

test("after Play again the focus is on the first move", async () => {
  const page = await open(`<war-game deal="As / 2c"></war-game>`);
  await play(page, "flip");
  await button(page, "Play again").press("Enter");
  await expect.poll(() => focused(page)).toBe("Flip");
});

test("a press that can do nothing says why, and is no error", async () => {
  const page = await open(`<tic-tac-toe-game speed="0.01"></tic-tac-toe-game>${MINEFIELD}`);
  const noticeAfter = async (target) => {
    await target.click({ force: true });
    return page.locator("[part=notice]").last().innerText();
  };
  expect(await noticeAfter(button(page, "Undo"))).toBe("There is no move to take back.");
  await play(page, "b2");
  expect(await noticeAfter(cell(page, "a1").first())).toBe("It is Computer's turn.");
  expect(await noticeAfter(cell(page, "d2"))).toMatch(/next to you, or one in a straight line/);
  await page.locator("exploration-game").evaluate((game) => game.play("resign"));
  expect(await noticeAfter(button(page, "Walk right"))).toMatch(/^This game is over/);
  expect(await heard(page, "game-error")).toEqual([]);
  expect(await textOf(page, "status")).toContain("Computer to move.");
});

test.each(["high-card", "poker"])(
  "a double click and a held Enter on Deal each play one round of %s",
  async (id) => {
    const page = await open(`<${id}-game rounds="5"></${id}-game>`);
    await button(page, "Deal").dblclick();
    await holdEnter(page);
    expect(await movesOf(page)).toEqual(["deal", "deal"]);
  },
);

test("quick steps in Exploration all count, and a double click is said to be one", async () => {
  const page = await open(`<exploration-game map=". . . . . . / . . . . . ."></exploration-game>`);
  // A browser counts these as one run of clicks.
  const clickAt = (times) =>
    button(page, "Walk right").evaluate((target, times) => {
      for (const [index, value] of times.entries()) {
        const click = new PointerEvent("click", { bubbles: true, detail: index + 1 });
        target.dispatchEvent(Object.defineProperty(click, "timeStamp", { value }));
      }
    }, times);
  await clickAt([0, 250, 500]);
  expect(await movesOf(page)).toHaveLength(3);
  await clickAt([5000, 5100]);
  expect(await movesOf(page)).toHaveLength(4);
  expect(await textOf(page, "notice")).toMatch(/^That was taken for a double click/);
});

test.each(["click", "tap"])(
  "a %s on Flip counts while a change is being typed in the setup panel",
  async (press) => {
    const page = await open(`<war-game setup></war-game>`, {
      hasTouch: true,
      viewport: { width: 390, height: 900 },
    });
    await page.getByLabel("Players").fill("8");
    await button(page, "Flip")[press]();
    expect(await read(page, "record")).toMatchObject({ options: { players: 8 }, moves: ["flip"] });
  },
);

test("Resign's question is closed by No and by Escape", async () => {
  const page = await open(MINEFIELD);
  for (const close of [() => button(page, "No, keep going").click(), () => page.keyboard.press("Escape")]) {
    await button(page, "Resign").click();
    await close();
    expect(await page.locator("[part=notice]").count()).toBe(0);
  }
  await page.keyboard.press("KeyD");
  expect(await movesOf(page)).toEqual(["walk right"]);
});

test.each(["exploration-game.html", "gallery/index.html#exploration"])(
  "Exploration's keys work at once in %s",
  async (path) => {
    const [file, hash = ""] = path.split("#");
    const page = await visit(join(DIST, file));
    await page.evaluate((hash) => void (location.hash = hash), hash);
    await page.reload();
    await page.locator("exploration-game [part=frame]:focus").waitFor();
    await page.keyboard.press("KeyD");
    expect(await page.locator("exploration-game").evaluate(({ record }) => record.moves)).toEqual([
      "walk right",
    ]);
  },
);
