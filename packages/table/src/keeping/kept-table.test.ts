import { perfect, random } from "@parlour/bots";
import { ticTacToe } from "@parlour/core";
import { expect, test } from "vitest";
import { KeptTable, newMatch } from "../internal.ts";

const SETTINGS = { roster: [perfect, random], bot: random, autoplays: false, isReadOnly: false };
const settingsFor = (...seats) => ({ ...SETTINGS, setup: { seats } });
const TWO_PEOPLE = settingsFor("human", "human");

/** A storage that lists its writes, each as the moves of its last game. */
function storageWith(kept) {
  const storage = {
    kept,
    writes: [],
    isFull: false,
    restore: (take) => storage.kept && take(storage.kept),
    keep(kept, setAside) {
      if (storage.isFull) return false;
      storage.kept = kept;
      storage.writes.push({ moves: JSON.parse(kept.text.trim().split("\n").at(-1)).moves, setAside });
      return true;
    },
  };
  return storage;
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
  const storage = storageWith();
  tableWith(TWO_PEOPLE, storage).play("b2", "a1", "c3");
  await Promise.resolve();
  expect(storage.writes).toEqual([{ moves: ["b2", "a1", "c3"], setAside: false }]);
  expect(tableWith(TWO_PEOPLE, storage).table.client.record.moves).toEqual(["b2", "a1", "c3"]);
});

test("a move just before a rematch under new settings is stored before its match is set aside", async () => {
  const storage = storageWith();
  tableWith(TWO_PEOPLE, storage).play("b2");
  await Promise.resolve();
  const { table, play } = tableWith(settingsFor("human", "perfect"), storage);
  play("a1");
  table.restart();
  await Promise.resolve();
  expect(storage.writes.slice(-2)).toEqual([
    { moves: ["b2", "a1"], setAside: false },
    { moves: [], setAside: true },
  ]);
});

test("a match that couldn't be stored still sets the kept one aside once it can be", async () => {
  const storage = storageWith();
  const { table, play } = tableWith(TWO_PEOPLE, storage);
  play("b2");
  table.update(settingsFor("human", "perfect"), storage);
  storage.isFull = true;
  play("a1");
  await Promise.resolve();
  storage.isFull = false;
  table.keeper.keep();
  await Promise.resolve();
  expect(storage.writes.at(-1)).toEqual({ moves: ["a1"], setAside: true });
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
