import { expect, test } from "vitest";
import { exploration, games, replay, Session, war } from "../src/index.ts";
import { refusal } from "./refusal.ts";

const warRecord = (options) => ({ version: 1, game: "war", options, moves: [] });

test("a record takes options as their flags spell them, and writes them out in full", () => {
  const options = { deal: "As Kd / 2c 3c", spoils: "4h", levels: "beginner,advanced", "Max-Battles": "50" };
  expect(replay(war, warRecord(options)).record.options).toMatchObject({
    deal: [
      ["As", "Kd"],
      ["2c", "3c"],
    ],
    spoils: ["4h"],
    levels: ["beginner", "advanced"],
    maxBattles: 50,
  });
});

test.each([". * / o2 .", ". *\r\no2 .\r\n"])("both runners take the map %j", (map) => {
  const session = new Session(exploration, { options: { map } });
  expect(session.setup.options.map).toEqual([". *", "o2 ."]);
  expect(exploration.start({ options: { map } }).view(0)).toEqual(session.view(0));
});

test.each(games)("every option of $id survives being written as text", ({ rules: { options } }) => {
  const usual = options.resolve();
  const given = options.all.filter(({ name }) => name in usual);
  const texts = Object.fromEntries(given.map((option) => [option.flag, option.toText(usual[option.name])]));
  expect(options.resolve(texts)).toEqual(usual);
});

test.each([
  ['deal: "Kx" is not a card', { deal: "As Kx / 2c" }],
  ['players: "2.5" is not a whole number', { players: "2.5" }],
  ['"wizard" is not beginner', { levels: "beginner,wizard" }],
  ["maxBattles: it is given twice", { maxBattles: 5, "max-battles": 6 }],
  ["deal: its text is longer than 200,000 characters", { deal: "/".repeat(200_001) }],
])("refuses with: %s", (message, options) => {
  expect(refusal(() => replay(war, warRecord(options)))).toContain(message);
});
