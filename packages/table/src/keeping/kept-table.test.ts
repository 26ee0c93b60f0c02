import { perfect, random } from "@parlour/bots";
import { ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import { newMatch } from "../host/matches.ts";
import { KeptTable } from "../internal.ts";

const SETTINGS = { roster: [perfect, random], bot: random, autoplays: false, isReadOnly: false };
const settingsFor = (...seats) => ({ ...SETTINGS, setup: { seats } });
const TWO_PEOPLE = settingsFor("human", "human");

const movesIn = (text) => JSON.parse(text.trim().split("\n").at(-1)).moves;

/** A store in memory, with a list of what was written and what went wrong. */
function newStore(texts = {}) {
  const store = {
    texts,
    writes: [],
    problems: [],
    isFull: false,
    keys: () => Object.keys(texts),
    read: (key) => texts[key] ?? null,
    write(key, text) {
      if (store.isFull) throw new Error("full");
      store.writes.push(key);
      if (text === null) Reflect.deleteProperty(texts, key);
      else texts[key] = text;
    },
    attempt(work) {
      try {
        work();
        return true;
      } catch (error) {
        store.problems.push(error.message);
        return false;
      }
    },
  };
  return store;
}

/** With a store, it keeps its match under the key "game". */
function tableWith(settings, store = undefined, records = undefined) {
  const heard = [];
  const surroundings = {
    freshSeed: () => "fresh",
    store,
    onSetOff: () => undefined,
    onState: (client) => heard.push(client),
  };
  const table = new KeptTable(ticTacToe, SETTINGS.roster, surroundings);
  const due = new Set();
  table.runBy({
    schedule: (move) => (due.add(move), () => due.delete(move)),
    breathe: async () => undefined,
  });
  const update = (settings, records) => table.update(settings, store ? "game" : "", records);
  update(settings, records);
  const play = (...moves) =>
    moves.forEach((move) => table.client.send({ type: "move", move, at: table.client.state.at }));
  return { table, due, heard, update, play };
}

test("settings that the match suits leave it alone, and others begin a new one", () => {
  const { table, update, play } = tableWith(TWO_PEOPLE);
  const { client } = table;
  play("b2");
  update(settingsFor("human", "human"));
  update({ ...SETTINGS, setup: null });
  expect(table.client).toBe(client);
  update(settingsFor("human", "perfect"));
  expect(table.client.record).toMatchObject({ seats: ["human", "perfect"], moves: [] });
  expect(table.opponent).toBe("perfect");
});

test("a match that has given way makes no more moves, and neither does one that is read-only", () => {
  const { due, update } = tableWith(settingsFor("random", "human"));
  expect(due.size).toBe(1);
  update(TWO_PEOPLE);
  expect(due.size).toBe(0);
  update({ ...settingsFor("random", "human"), isReadOnly: true });
  expect(due.size).toBe(0);
  update(settingsFor("random", "human"));
  expect(due.size).toBe(1);
});

test("moves in a row are stored once, and come back at another table", async () => {
  const store = newStore();
  tableWith(TWO_PEOPLE, store).play("b2", "a1", "c3");
  await Promise.resolve();
  expect(store.writes).toEqual(["game", "game:settings"]);
  expect(tableWith(TWO_PEOPLE, store).table.client.record.moves).toEqual(["b2", "a1", "c3"]);
});

test("a move just before a rematch under new settings is stored before its match is set aside", async () => {
  const store = newStore();
  const { texts } = store;
  tableWith(TWO_PEOPLE, store).play("b2");
  await Promise.resolve();
  const { table, play } = tableWith(settingsFor("human", "perfect"), store);
  play("a1");
  table.restart();
  await Promise.resolve();
  expect([texts["game:earlier:1"], texts.game].map(movesIn)).toEqual([["b2", "a1"], []]);
});

test("a match that couldn't be stored still sets the kept one aside once it can be", async () => {
  const store = newStore();
  const { table, update, play } = tableWith(TWO_PEOPLE, store);
  play("b2");
  update(settingsFor("human", "perfect"));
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
  const store = newStore({ "game:earlier:9": "{" });
  const { table, update, play } = tableWith(TWO_PEOPLE, store);
  play("b2");
  update(settingsFor("human", "perfect"));
  play("a1");
  await Promise.resolve();
  update(settingsFor("human", "perfect"), { as: "records", value: table.storage.earlier[0].text });
  await Promise.resolve();
  expect(table.client.record.moves).toEqual(["b2"]);
  expect(table.storage.earlier.map(({ names, text }) => names && movesIn(text))).toEqual([["a1"], null]);
});

test("nothing is written over that couldn't be read, or that another table has written since", async () => {
  const store = newStore({ game: "{" });
  const { texts, problems } = store;
  const [first, second] = [tableWith(TWO_PEOPLE, store), tableWith(TWO_PEOPLE, store)];
  first.play("b2");
  await Promise.resolve();
  second.play("a1");
  await Promise.resolve();
  expect([texts.game, movesIn(texts["game+"])]).toEqual(["{", ["b2"]]);
  expect(problems[0]).toMatch(/can't be read/);
  expect(problems.at(-1)).toMatch(/another game is using it/);
});

test("settings that come with a bad record are still taken", () => {
  const { table, update } = tableWith(TWO_PEOPLE);
  const broken = { as: "record", value: "{" };
  expect(() => update(settingsFor("human", "perfect"), broken)).toThrow(/cut off/);
  expect(table.client.record.seats).toEqual(["human", "perfect"]);
});

test("a bot that a record names and the roster lacks is stood in for, by name", () => {
  const [record] = newMatch(ticTacToe, { seats: ["human", "./mine.js"] }).records;
  const { table } = tableWith(TWO_PEOPLE, null, { as: "record", value: record });
  expect([table.absentBot, table.opponent]).toEqual(["./mine.js", "random"]);
});

test("a table from elsewhere takes the place of its own, which waits as it was", () => {
  const { table, heard, update, play } = tableWith(TWO_PEOPLE);
  play("b2");
  const elsewhere = tableWith(TWO_PEOPLE);
  table.sitAt(elsewhere.table.client);
  update(TWO_PEOPLE);
  heard.length = 0;
  elsewhere.play("a1");
  expect(heard).toEqual([elsewhere.table.client]);
  table.sitAt(null);
  update(TWO_PEOPLE);
  heard.length = 0;
  elsewhere.play("c3");
  expect([heard, table.client.record.moves]).toEqual([[], ["b2"]]);
});

test("at a table from elsewhere it holds on to its storage, whatever the key", () => {
  const { table } = tableWith(TWO_PEOPLE, newStore());
  table.sitAt(tableWith(TWO_PEOPLE).table.client);
  table.update(TWO_PEOPLE, "");
  expect(table.storage.key).toBe("game");
  table.sitAt(null);
  table.update(TWO_PEOPLE, "");
  expect(table.storage).toBeNull();
});
