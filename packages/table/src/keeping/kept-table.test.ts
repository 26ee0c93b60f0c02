import { perfect, random } from "@parlour/bots";
import { ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import { KeptTable, MatchStorage, newMatch } from "../internal.ts";

const SETTINGS = { roster: [perfect, random], bot: random, autoplays: false, isReadOnly: false };
const settingsFor = (...seats) => ({ ...SETTINGS, setup: { seats } });
const TWO_PEOPLE = settingsFor("human", "human");

const movesIn = (text) => JSON.parse(text.trim().split("\n").at(-1)).moves;

/** A store in memory. Each `visit` to it is a page's: a storage that has seen nothing yet. */
function newStore(texts = {}) {
  const store = { texts, writes: [], problems: [], isFull: false };
  Object.setPrototypeOf(texts, {
    getItem: (key) => texts[key] ?? null,
    removeItem: (key) => Reflect.deleteProperty(texts, key),
    setItem(key, text) {
      if (store.isFull) throw new Error("full");
      store.writes.push(key);
      texts[key] = text;
    },
  });
  store.visit = () =>
    new MatchStorage("game", (work) => {
      try {
        work(texts);
        return true;
      } catch (error) {
        store.problems.push(error.message);
        return false;
      }
    });
  return store;
}

function tableWith(settings, storage = null, records = undefined) {
  const table = new KeptTable(ticTacToe, SETTINGS.roster, () => "fresh");
  const due = new Set();
  table.runBy({
    schedule: (move) => (due.add(move), () => due.delete(move)),
    breathe: async () => undefined,
  });
  table.update(settings, storage, records);
  const play = (...moves) =>
    moves.forEach((move) => table.client.send({ type: "move", move, at: table.client.state.at }));
  return { table, due, play };
}

test("settings that the match suits leave it alone, and others begin a new one", () => {
  const { table, play } = tableWith(TWO_PEOPLE);
  const { client } = table;
  play("b2");
  table.update(settingsFor("human", "human"), null);
  table.update({ ...SETTINGS, setup: null }, null);
  expect(table.client).toBe(client);
  table.update(settingsFor("human", "perfect"), null);
  expect(table.client.record).toMatchObject({ seats: ["human", "perfect"], moves: [] });
  expect(table.opponent).toBe("perfect");
});

test("a match that has given way makes no more moves, and neither does one that is read-only", () => {
  const { table, due } = tableWith(settingsFor("random", "human"));
  expect(due.size).toBe(1);
  table.update(TWO_PEOPLE, null);
  expect(due.size).toBe(0);
  table.update({ ...settingsFor("random", "human"), isReadOnly: true }, null);
  expect(due.size).toBe(0);
  table.update(settingsFor("random", "human"), null);
  expect(due.size).toBe(1);
});

test("moves in a row are stored once, and come back at another table", async () => {
  const { visit, writes } = newStore();
  tableWith(TWO_PEOPLE, visit()).play("b2", "a1", "c3");
  await Promise.resolve();
  expect(writes).toEqual(["game", "game:settings"]);
  expect(tableWith(TWO_PEOPLE, visit()).table.client.record.moves).toEqual(["b2", "a1", "c3"]);
});

test("a move just before a rematch under new settings is stored before its match is set aside", async () => {
  const { visit, texts } = newStore();
  tableWith(TWO_PEOPLE, visit()).play("b2");
  await Promise.resolve();
  const { table, play } = tableWith(settingsFor("human", "perfect"), visit());
  play("a1");
  table.restart();
  await Promise.resolve();
  expect([texts["game:earlier:1"], texts.game].map(movesIn)).toEqual([["b2", "a1"], []]);
});

test("a match that couldn't be stored still sets the kept one aside once it can be", async () => {
  const store = newStore();
  const storage = store.visit();
  const { table, play } = tableWith(TWO_PEOPLE, storage);
  play("b2");
  table.update(settingsFor("human", "perfect"), storage);
  store.isFull = true;
  play("a1");
  await Promise.resolve();
  expect([store.problems, movesIn(store.texts.game)]).toEqual([["full"], ["b2"]]);
  store.isFull = false;
  table.keeper.keep();
  await Promise.resolve();
  expect([store.texts["game:earlier:1"], store.texts.game].map(movesIn)).toEqual([["b2"], ["a1"]]);
});

test("an earlier match that is brought back changes places with the one on the table", async () => {
  const storage = newStore({ "game:earlier:9": "{" }).visit();
  const { table, play } = tableWith(TWO_PEOPLE, storage);
  play("b2");
  table.update(settingsFor("human", "perfect"), storage);
  play("a1");
  await Promise.resolve();
  table.update(settingsFor("human", "perfect"), storage, { as: "records", value: storage.earlier[0].text });
  await Promise.resolve();
  expect(table.client.record.moves).toEqual(["b2"]);
  expect(storage.earlier.map(({ names, text }) => names && movesIn(text))).toEqual([["a1"], null]);
});

test("nothing is written over that couldn't be read, or that another table has written since", async () => {
  const { visit, texts, problems } = newStore({ game: "{" });
  const [first, second] = [tableWith(TWO_PEOPLE, visit()), tableWith(TWO_PEOPLE, visit())];
  first.play("b2");
  await Promise.resolve();
  second.play("a1");
  await Promise.resolve();
  expect([texts.game, movesIn(texts["game+"])]).toEqual(["{", ["b2"]]);
  expect(problems[0]).toMatch(/can't be read/);
  expect(problems.at(-1)).toMatch(/another game is using it/);
});

test("settings that come with a bad record are still taken", () => {
  const { table } = tableWith(TWO_PEOPLE);
  const broken = { as: "record", value: "{" };
  expect(() => table.update(settingsFor("human", "perfect"), null, broken)).toThrow(/cut off/);
  expect(table.client.record.seats).toEqual(["human", "perfect"]);
});

test("a bot that a record names and the roster lacks is stood in for, by name", () => {
  const [record] = newMatch(ticTacToe, { seats: ["human", "./mine.js"] }).records;
  const { table } = tableWith(TWO_PEOPLE, null, { as: "record", value: record });
  expect([table.absentBot, table.opponent]).toEqual(["./mine.js", "random"]);
});
