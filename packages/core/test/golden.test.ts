import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { games, replay } from "../src/index.ts";

const folder = new URL("golden/", import.meta.url);
const read = (name) => JSON.parse(readFileSync(new URL(`${name}.json`, folder), "utf8"));
const names = readdirSync(folder).flatMap((file) => /^(.*)\.expected\.json$/.exec(file)?.[1] ?? []);

test("every game has a golden record with options, and one without", () => {
  expect(names).toEqual(expect.arrayContaining(games.flatMap(({ id }) => [id, `${id}-options`])));
});

test.each(names)("%s replays as it always has", (name) => {
  const record = read(name);
  const { outcome, views } = read(`${name}.expected`);
  const game = games.find(({ id }) => id === record.game);
  expect(replay(game, record).outcome).toEqual(outcome);
  for (const { moves, view } of views) {
    const earlier = { ...record, moves: record.moves.slice(0, moves), forfeit: undefined };
    expect(replay(game, earlier).view()).toMatchObject(view);
  }
});
