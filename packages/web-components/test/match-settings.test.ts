import { describe, expect, test } from "vitest";
import { button, flip, movesOf, open, play, read, SCRIPT, uploadTo, violations } from "./browser.ts";
import { MATCH, scoresOf, textFor } from "./matches.ts";

const KEPT = `<tic-tac-toe-game setup storage-key="t"></tic-tac-toe-game>`;
const PAIR = `<tic-tac-toe-game seats="human,human"></tic-tac-toe-game>`;
const field = (page, name) => page.locator(`[part=setup] [name=${name}]`);
const earlier = (page) =>
  page
    .locator("[part~=bring-back]")
    .allTextContents()
    .then((all) => all.map((text) => text.trim()));
const storing = (items) => ({
  scripts: `<script>if (!localStorage.length) Object.assign(localStorage, ${JSON.stringify(items)})</script>${SCRIPT}`,
});

async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

describe("what a visitor chose", () => {
  test("outlasts a reload and Play again, with the score", async () => {
    const page = await open(KEPT);
    await field(page, "bot").selectOption("human");
    await page.reload();
    expect(await field(page, "bot").inputValue()).toBe("human");
    await play(page, "a1", "a2");
    await page.reload();
    await play(page, "b1", "b2", "c1");
    await button(page, "Play again").click();
    expect(await read(page, "record")).toMatchObject({ seats: ["human", "human"], moves: [] });
    expect(await scoresOf(page)).toEqual([1, 0]);
  });

  test.each([
    ["war", 4],
    ["holdem", 6],
  ])("keeps %s at %i seats", async (game, players) => {
    const page = await open(`<${game}-game setup storage-key="t"></${game}-game>`);
    await type(page, "players", String(players));
    await page.reload();
    await button(page, "New game").click();
    expect(await read(page, "records")).toMatchObject([{ options: { players } }, { options: { players } }]);
  });

  test("outlasts Play again where the first version of the storage took it for the attributes", async () => {
    const note = JSON.stringify({
      options: { occupied: "retry" },
      seats: ["human", "human"],
      names: ["Ada", "Bo"],
    });
    const page = await open(KEPT, storing({ t: textFor(MATCH), "t:settings": note }));
    await button(page, "New game").click();
    expect(await read(page, "records")).toHaveLength(MATCH.length + 1);
  });

  test("stays when another field is changed after a reload or Open", async () => {
    const page = await open(`<war-game setup storage-key="t"></war-game>`);
    await type(page, "players", "3");
    await field(page, "pickup").selectOption("choose");
    await field(page, "bot").selectOption("high-first");
    await page.reload();
    await field(page, "levels").selectOption("advanced");
    expect(await read(page, "record")).toMatchObject({
      options: { players: 3, pickup: "choose", levels: Array(3).fill("advanced") },
      seats: ["human", "high-first", "high-first"],
    });

    const opened = {
      version: 1,
      game: "war",
      options: { players: 4, maxBattles: 9 },
      names: ["Ada"],
      moves: ["flip"],
    };
    await uploadTo(button(page, "Open"), JSON.stringify(opened));
    await expect.poll(() => field(page, "players").inputValue()).toBe("4");
    await field(page, "until").selectOption("last-standing");
    expect(await read(page, "record")).toMatchObject({
      options: { players: 4, maxBattles: 9, until: "last-standing" },
      names: ["Ada", "Player 2", "Player 3", "Player 4"],
    });
  });

  test("doesn't return once it has been cancelled with Go back", async () => {
    const page = await open(`<war-game setup></war-game>`);
    await flip(page);
    await type(page, "players", "5");
    await button(page, "Go back").click();
    expect([await field(page, "players").inputValue(), await movesOf(page)]).toEqual(["2", ["flip"]]);
    await field(page, "pickup").selectOption("choose");
    expect(await read(page, "options")).toMatchObject({ players: 2, pickup: "choose" });
  });
});

describe("the setup panel", () => {
  test("cuts and lengthens the lists that go with the players", async () => {
    const page = await open(
      `<holdem-game setup players="3" names="A,B,C" stacks="50,60,70" blinds="5,10"></holdem-game>`,
    );
    await type(page, "players", "2");
    expect(await read(page, "record")).toMatchObject({
      names: ["A", "B"],
      options: { stacks: [50, 60], blinds: [5, 10] },
    });
    await type(page, "players", "3");
    expect(await read(page, "record")).toMatchObject({
      names: ["A", "B", "Shark"],
      options: { stacks: [50, 60, 60] },
    });
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("says only that a change was refused, and shows the match's value again", async () => {
    const page = await open(`<exploration-game setup seed="1"></exploration-game>`);
    await page.evaluate(() => game.play("throw right") || game.play("throw down"));
    const record = await read(page, "record");
    expect(record.moves).toHaveLength(1);
    for (const refused of ["99", "many"]) {
      await type(page, "mines", refused);
      expect(await field(page, "mines").inputValue()).toBe("10");
    }
    expect(await page.getByRole("alert").count()).toBe(1);
    expect(await page.locator("[part=notice]").count()).toBe(0);
    expect(await read(page, "record")).toEqual(record);
  });

  test.each([
    [`<exploration-game setup map=". . . / . . . / . . ."></exploration-game>`, ["stones"]],
    [`<war-game setup deal="As / 2c"></war-game>`, ["bot", "levels", "pickup", "until", "max-battles"]],
  ])("offers nothing that a secret option settles, %#", async (tag, names) => {
    const page = await open(tag);
    await page.locator("[part=setup]").waitFor();
    expect(
      await page.locator("[part=setup] [name]").evaluateAll((all) => all.map(({ name }) => name)),
    ).toEqual(names);
  });
});

describe("a match that gives way", () => {
  test("can be brought back without a storage key, after Open, a record or new attributes", async () => {
    const page = await open(PAIR);
    await play(page, "b2");
    await uploadTo(button(page, "Open"), textFor(MATCH));
    await expect.poll(() => scoresOf(page)).toEqual([2, 1]);
    await page.evaluate(
      () => (game.record = { version: 1, game: "tic-tac-toe", names: ["Cy", "Di"], moves: ["c3"] }),
    );
    await page.evaluate(() => (game.occupied = "forfeit"));
    expect(await earlier(page)).toEqual([
      "Cy and Di, 1 game",
      "Ada and Bo, 4 games",
      "Player 1 and Player 2, 1 game",
    ]);
    await page.getByText("Earlier matches").click();
    await button(page, "Player 1 and Player 2, 1 game").click();
    expect(await read(page, "record")).toMatchObject({ moves: ["b2"], options: { occupied: "retry" } });
    expect(await page.evaluate(() => localStorage.length)).toBe(0);
  });

  test("can be removed, with a way back, and only the latest twenty are kept", async () => {
    const page = await open(`<tic-tac-toe-game seats="human,human" storage-key="t"></tic-tac-toe-game>`);
    for (let match = 1; match <= 23; match++) {
      await page.evaluate((name) => (game.names = [name, "Bo"]), `Match ${match}`);
      await play(page, "b2");
    }
    await page.reload();
    await page.getByText("Earlier matches").click();
    expect(await violations(page)).toEqual([]);
    const labels = await earlier(page);
    expect([labels.length, labels[0], labels.at(-1)]).toEqual([
      20,
      "Match 22 and Bo, 1 game",
      "Match 3 and Bo, 1 game",
    ]);

    await button(page, "Remove").first().click();
    await page.locator("[part~=answer]").click();
    await button(page, "Remove").last().click();
    await page.reload();
    expect(await earlier(page)).toEqual(labels.slice(0, -1));
  });

  test("is set aside before the storage takes another, even if it was full at the time", async () => {
    const page = await open(`<tic-tac-toe-game seats="human,human" storage-key="t"></tic-tac-toe-game>`);
    await play(page, "b2");
    await page.evaluate(() => {
      const { setItem } = Storage.prototype;
      window.makeRoom = () => (Storage.prototype.setItem = setItem);
      Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
      };
      game.names = "Cy,Di";
    });
    await play(page, "a1");
    expect(await page.getByRole("alert").innerText()).toContain("full");
    await page.evaluate(() => void makeRoom());
    await play(page, "a2");
    await page.reload();
    expect([await movesOf(page), await earlier(page)]).toEqual([
      ["a1", "a2"],
      ["Player 1 and Player 2, 1 game"],
    ]);
  });

  test("comes back if the attributes are changed back before a move", async () => {
    const page = await open(`<tic-tac-toe-game seats="human,human" storage-key="t"></tic-tac-toe-game>`);
    await play(page, "b2");
    await page.evaluate(() => (game.occupied = "forfeit"));
    await page.evaluate(() => (game.occupied = "retry"));
    expect([await movesOf(page), await earlier(page)]).toEqual([["b2"], []]);
  });
});

describe("a kept match", () => {
  test("wins over the record that it continues, however late that comes and whatever was clicked", async () => {
    const page = await open(KEPT);
    const givePuzzle = () => page.evaluate((puzzle) => (game.record = puzzle), MATCH.at(-1));
    await givePuzzle();
    await play(page, "b2");
    await page.reload();
    await page.getByRole("heading").click();
    await givePuzzle();
    expect(await movesOf(page)).toEqual(["a1", "b2"]);
  });

  test("gives way to a record that answers a click, as of a Reset button", async () => {
    const reset = `<button onclick='game.record = ${JSON.stringify(MATCH.at(-1))}'>Reset</button>`;
    const page = await open(KEPT + reset);
    await button(page, "Reset").click();
    await play(page, "b2");
    await page.reload();
    await button(page, "Reset").click();
    expect(await movesOf(page)).toEqual(["a1"]);
  });

  test("outlasts its own attributes, when a script gives them after a click", async () => {
    const page = await open(KEPT);
    const configure = () => page.evaluate(() => (game.seats = "human,human"));
    await configure();
    await play(page, "b2");
    await page.reload();
    await page.getByRole("heading").click();
    await configure();
    expect(await movesOf(page)).toEqual(["b2"]);
  });

  test.each(["{", "null", "7", `{"attributes":7}`])(
    "opens whatever the note of its attributes holds: %s",
    async (note) => {
      const page = await open(KEPT, storing({ t: textFor(MATCH), "t:settings": note }));
      expect(await scoresOf(page)).toEqual([2, 1]);
      await button(page, "New game").click();
      expect([await scoresOf(page), await page.getByRole("alert").count()]).toEqual([[2, 1], 0]);
    },
  );
});
