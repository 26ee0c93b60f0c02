import { readdirSync } from "node:fs";
import { join } from "node:path";
import { games, Session } from "@parlour/core";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { ROOT } from "../src/checkout.ts";
import { read } from "../src/generated.ts";

const GOLDEN = "packages/core/test/golden";
const fits = new Ajv({ strictTypes: false }).compile(JSON.parse(read("packages/core/record.schema.json")));

test("every golden record fits the schema, and so does a new record of every game", () => {
  const golden = readdirSync(join(ROOT, GOLDEN)).filter((name) => /^[\w-]+\.json$/.test(name));
  const records = [
    ...golden.map((name) => JSON.parse(read(`${GOLDEN}/${name}`))),
    ...games.map((game) => new Session(game).record),
  ];
  expect(records.length).toBeGreaterThan(18);
  expect(records.filter((record) => !fits(record))).toEqual([]);
});

test.each([
  { version: 2 },
  { moves: [1] },
  { moves: undefined },
  { notes: "" },
  { options: { players: 9 } },
  { options: { pickup: "any" } },
  { options: { counter: 3 } },
  { forfeit: { seat: 0 } },
])("a War record with %j doesn't fit", (change) => {
  expect(fits({ version: 1, game: "war", moves: [], ...change })).toBe(false);
});
