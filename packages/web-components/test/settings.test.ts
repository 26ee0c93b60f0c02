import { describe, expect, test } from "vitest";
import { flip, heard, movesOf, open, read, SCRIPT, textOf } from "./browser.ts";

describe("settings", () => {
  test("come from attributes", async () => {
    const page = await open(
      `<war-game players="3" max-battles="25" seed="7" bot="low-first" names="Ada, Bo"></war-game>`,
    );
    expect(await read(page, "record")).toMatchObject({
      options: { players: 3, maxBattles: 25 },
      seed: "7",
      seats: ["human", "low-first", "low-first"],
      names: ["Ada", "Bo", "Low-first"],
    });
    expect(await read(page, "maxBattles")).toBe(25);
  });

  test("come from properties in any order, behind proxies, and take effect at once", async () => {
    const page = await open(`<war-game></war-game>`);
    const record = await page.evaluate(() => {
      const reactive = (value) =>
        typeof value === "object" ? new Proxy(value, { get: (target, key) => reactive(target[key]) }) : value;
      game.seats = reactive(["human", "human", "shuffler"]);
      game.options = reactive({ deal: [["As"], ["2c"], ["3d"]] });
      game.names = reactive(["Ada"]);
      structuredClone([game.view, game.options]);
      return structuredClone(game.record);
    });
    expect(record).toMatchObject({ options: { players: 3 }, seats: ["human", "human", "shuffler"] });
    expect(await heard(page, "game-error")).toEqual([]);
  });

  test("that were made before the element was defined are taken up", async () => {
    const early = `<script>Object.assign(game, { players: 3, seed: "7", options: { pickup: "seat-order" } })</script>`;
    const page = await open(`<war-game></war-game>`, { scripts: early + SCRIPT });
    expect(await read(page, "record")).toMatchObject({
      seed: "7",
      options: { players: 3, pickup: "seat-order" },
    });
  });

  test("in `options` override attributes, until they are dropped", async () => {
    const page = await open(`<war-game players="3" max-battles="5"></war-game>`);
    await page.evaluate(() => (game.options = { players: 4 }));
    expect(await read(page, "options")).toMatchObject({ players: 4, maxBattles: 5 });
    await page.evaluate(() => (game.options = null));
    expect(await read(page, "options")).toMatchObject({ players: 3, maxBattles: 5 });
  });

  test("keep the game while they are equal, and begin another when they differ", async () => {
    const page = await open(`<war-game players="3"></war-game>`);
    await flip(page);
    const record = await read(page, "record");
    await page.evaluate(() =>
      Object.assign(game, { players: "3", options: game.options, bot: "random", speed: 2 }),
    );
    expect(await read(page, "record")).toEqual(record);

    await page.evaluate(() => game.setAttribute("max-battles", "9"));
    expect(await read(page, "record")).toMatchObject({ moves: [], options: { maxBattles: 9 } });
  });

  test.each([
    [`players="99"`, "players: 99 is not a whole number from 2 to 8."],
    [`max-battles="many"`, `max-battles: "many" is not a whole number`],
    [`deal="As / As"`, "deal: The card As is there twice."],
    [`bot="shufler"`, `bot: This game has no bot "shufler". Did you mean "shuffler"?`],
    [`seats="human"`, "seats: this game has 2 seats, but the list has 1."],
    [`names="${"x".repeat(41)}"`, "names: "],
    [`speed="fast"`, `speed: "fast" is not a number`],
  ])("%s is refused by name", async (attribute, message) => {
    const page = await open(`<war-game ${attribute}></war-game>`);
    expect(await page.getByRole("alert").innerText()).toContain(message);
    expect(await heard(page, "game-error")).toMatchObject([{ message: expect.stringContaining(message) }]);
  });

  test.each([
    [{ options: { player: 3 } }, `options: there is no option "player". Did you mean "players"?`],
    [{ options: 3 }, "options: 3 is not an object."],
    [{ strategies: [{ name: "idle" }] }, "strategies: A strategy is an object"],
    [{ record: { version: 1, game: "war", moves: ["flip", "fold"] } }, "record: Move 2: "],
    [{ players: 1 }, "players: 1 is not"],
  ])("%j is refused, and the game in hand is kept", async (properties, message) => {
    const page = await open(`<war-game></war-game>`);
    await flip(page);
    await page.evaluate((properties) => void Object.assign(game, properties), properties);
    expect(await page.getByRole("alert").innerText()).toContain(message);
    expect(await movesOf(page)).toEqual(["flip"]);
  });

  test("that are put right clear the alert, and lose nothing", async () => {
    const page = await open(`<war-game></war-game>`);
    await flip(page);
    await page.evaluate(() => game.setAttribute("players", "99"));
    await page.evaluate(() => game.removeAttribute("players"));
    expect(await page.getByRole("alert").count()).toBe(0);
    expect(await movesOf(page)).toEqual(["flip"]);
  });
});

describe("records and moves", () => {
  test("a record loads, even before the element is defined and over its attributes", async () => {
    const record = {
      version: 1,
      game: "war",
      seed: "7",
      seats: ["human", "elsewhere"],
      moves: ["flip", "flip"],
    };
    const early = `<script>game.record = ${JSON.stringify(record)}</script>`;
    const page = await open(`<war-game players="5"></war-game>`, { scripts: early + SCRIPT });
    expect(await read(page, "record")).toMatchObject(record);
    expect(await textOf(page, "headline")).toContain("Battle");
  });

  test("an illegal move is explained until the next one, and changes nothing", async () => {
    const page = await open(`<war-game></war-game>`);
    expect(await page.evaluate(() => game.play("collect high"))).toBe(false);
    expect(await page.getByRole("alert").innerText()).toContain("can't be played now");
    expect(await heard(page, "game-error")).toMatchObject([{ code: "illegal-move" }]);

    expect(await page.evaluate(() => game.play(" FLIP "))).toBe(true);
    expect(await page.getByRole("alert").count()).toBe(0);
    expect(await movesOf(page)).toEqual(["flip"]);
  });
});
