import { expect, test } from "vitest";
import { button, heard, movesOf, open, play, read, SCRIPT } from "./browser.ts";

const GAME = `<tic-tac-toe-game seats="human,human" storage-key="kept"></tic-tac-toe-game>`;
const WIN = ["a1", "a2", "b1", "b2", "c1"];
const stored = (page) => page.evaluate(() => ({ ...localStorage }));
const after = (script) => ({ scripts: `<script>${script}</script>${SCRIPT}` });
const fillStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.filler = (localStorage.filler ?? "") + "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  });

test("a match outlasts a reload with its score, and so does an undo", async () => {
  const page = await open(GAME);
  expect(await stored(page)).toEqual({});
  await play(page, ...WIN);
  await button(page, "Play again").click();
  await play(page, "b2", "c3");
  await button(page, "Undo").click();
  const record = await read(page, "record");

  await page.reload();
  expect(await read(page, "record")).toEqual(record);
  expect(record.moves).toEqual(["b2"]);
  expect(await page.locator("[part=score]").allTextContents()).toEqual(["score 1", "score 0"]);
});

test("a kept game is finished as it was begun, and the next follows the page's new settings", async () => {
  const page = await open(
    GAME + `<script>if (localStorage.kept) game.setAttribute("occupied", "forfeit")</script>`,
  );
  await play(page, "b2");
  await page.reload();
  expect(await read(page, "record")).toMatchObject({ moves: ["b2"], options: { occupied: "retry" } });
  await button(page, "New game").click();
  await page.reload();
  expect(await read(page, "record")).toMatchObject({ moves: [], options: { occupied: "forfeit" } });
});

test("a change of settings alone doesn't replace the kept game", async () => {
  const page = await open(GAME);
  await play(page, "b2");
  await page.evaluate(() => (game.seed = "another"));
  await page.reload();
  expect(await movesOf(page)).toEqual(["b2"]);
});

test.each([
  ["corrupt", `{"version":1,"game":"tic-ta`, "cut off"],
  ["newer", `{"version":2,"game":"tic-tac-toe"}`, "It needs a newer Parlour."],
  ["another game's", `{"version":1,"game":"war","moves":[]}`, `The record is of "war"`],
  ["illegal", `{"version":1,"game":"tic-tac-toe","moves":["a1","a1"]}`, "Move 2: "],
])("what is %s is explained and left alone, and the new game is kept beside it", async (_, text, cause) => {
  const page = await open(GAME, after(`localStorage.kept ??= ${JSON.stringify(text)}`));
  expect(await page.getByRole("alert").innerText()).toMatch(new RegExp(`^storage-key: .*${cause}`));
  await play(page, "b2");
  await page.reload();
  expect(await movesOf(page)).toEqual(["b2"]);
  expect((await stored(page)).kept).toBe(text);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("blocked storage is explained once, and the game goes on", async () => {
  const page = await open(`<iframe sandbox="allow-scripts" srcdoc='${GAME}'></iframe>`);
  const frame = page.frames()[1];
  await frame.evaluate(() => {
    window.errors = 0;
    addEventListener("game-error", () => errors++);
  });
  await frame.addScriptTag({ path: new URL("../dist/parlour.js", import.meta.url).pathname });
  for (const square of WIN) await frame.getByRole("gridcell", { name: square }).click();
  expect(await frame.getByRole("alert").innerText()).toContain("storage is blocked");
  expect(await frame.locator("[part=headline]").innerText()).toContain("wins!");
  expect(await frame.evaluate(() => errors)).toBe(1);
});

test("full storage keeps the earlier save, and is used again once there is room", async () => {
  const page = await open(GAME);
  await play(page, "b2");
  await fillStorage(page);
  await play(page, "a1", "c3");
  const keptMoves = () => page.evaluate(() => JSON.parse(localStorage.kept).moves);
  expect(await heard(page, "game-error")).toMatchObject([
    { message: expect.stringContaining("storage is full") },
  ]);
  expect(await keptMoves()).toEqual(["b2"]);

  await page.evaluate(() => localStorage.removeItem("filler"));
  await play(page, "c1");
  expect(await keptMoves()).toHaveLength(4);
  expect(await page.getByRole("alert").count()).toBe(0);
});

test("two games under one key don't overwrite each other", async () => {
  const page = await open(GAME + GAME);
  await play(page, "b2");
  await page.getByRole("gridcell", { name: "c3" }).last().click();
  expect(await page.getByRole("alert").innerText()).toContain("another game is using it");
  expect(JSON.parse((await stored(page)).kept).moves).toEqual(["b2"]);
});

test("a visitor is told of trouble with the storage in the element's language", async () => {
  const french = new URL("../dist/parlour-fr.js", import.meta.url).pathname;
  const page = await open(`<div lang="fr">${GAME}</div>`, after(`localStorage.kept = "{"`));
  await page.addScriptTag({ path: french });
  await expect
    .poll(() => page.getByRole("alert").innerText())
    .toMatch(/^La partie sauvegardée est illisible/);
});

test("a game in a second tab is kept among the earlier matches, once and as it stands", async () => {
  const first = await open(GAME);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await play(first, "b2");
  await expect.poll(() => second.evaluate(() => localStorage.kept)).toBeDefined();
  await play(second, "a1", "a2", "a3");
  await second.reload();
  expect(await movesOf(second)).toEqual(["b2"]);
  await second.getByText("Earlier matches").click();
  const bringBack = second.locator("[part~=bring-back]");
  expect(await bringBack.count()).toBe(1);
  await bringBack.click();
  expect(await movesOf(second)).toEqual(["a1", "a2", "a3"]);
});

test("a game that is kept among the earlier matches keeps its last save when the storage fills up", async () => {
  const page = await open(GAME);
  await page.evaluate(() => (localStorage.kept = "another tab's"));
  await play(page, "b2");
  await fillStorage(page);
  await play(page, "a1");
  expect(await page.getByRole("alert").innerText()).toContain("storage is full");
  expect(JSON.parse((await stored(page))["kept:earlier:1"]).moves).toEqual(["b2"]);
});

test("giving up a key takes its trouble away, even with a write still to come", async () => {
  const page = await open(GAME);
  await page.evaluate(() => (localStorage.kept = "another tab's"));
  await play(page, "b2");
  await page.getByRole("alert").waitFor();
  await page.evaluate(() => {
    game.play("c3");
    game.storageKey = null;
    game.play("a1");
  });
  expect(await page.getByRole("alert").count()).toBe(0);
  expect(await heard(page, "game-error")).toHaveLength(1);
});

test("a kept game survives settings that a later script gives, one at a time", async () => {
  const settle = `<script>
    game.occupied = "forfeit";
    game.record;
    game.names = ["Ada", "Bo"];
  </script>`;
  const page = await open(GAME, { scripts: `${SCRIPT}<script>game.record</script>${settle}` });
  await play(page, "b2");
  await page.reload();
  expect(await read(page, "record")).toMatchObject({ moves: ["b2"], names: ["Ada", "Bo"] });
});

test("a match whose seats changed keeps its earlier games, and its own options don't restart it", async () => {
  const page = await open(GAME);
  const first = { version: 1, game: "tic-tac-toe", seats: ["human", "random"], moves: WIN };
  const second = {
    ...first,
    seats: ["human", "perfect"],
    options: { occupied: "retry" },
    moves: ["a1", "b2"],
  };
  await page.evaluate(
    (text) => (game.record = text),
    [first, second].map((record) => JSON.stringify(record)).join("\n"),
  );
  expect(await page.locator("[part=score]").allTextContents()).toEqual(["score 1", "score 0"]);

  await page.evaluate((record) => (game.record = record), { ...second, options: { occupied: "forfeit" } });
  await page.evaluate(() => (game.options = { ...game.options }));
  expect(await movesOf(page)).toEqual(["a1", "b2"]);
});
