import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { games } from "@parlour/core";
import { expect, test } from "vitest";
import { open, read } from "./browser.ts";

const GOLDEN = join(import.meta.dirname, "../../core/test/golden");
const parsed = (name) => JSON.parse(readFileSync(join(GOLDEN, `${name}.json`), "utf8"));
const goldens = readdirSync(GOLDEN)
  .flatMap((file) => /^(.*)\.expected\.json$/.exec(file)?.[1] ?? [])
  .map((name) => ({ record: parsed(name), ...parsed(`${name}.expected`) }));

test.each(games)("the golden records of $id give the same views in Chromium", async ({ id }) => {
  const page = await open(`<${id}-game readonly></${id}-game>`, {
    scripts: `<script src="${id}-game.js"></script>`,
  });
  const load = (record) => page.evaluate((record) => void (game.record = record), record);
  const own = goldens.filter(({ record }) => record.game === id);
  expect(own.length).toBeGreaterThan(1);

  for (const { record, views, outcome } of own) {
    for (const { moves, view } of views) {
      await load({ ...record, moves: record.moves.slice(0, moves), forfeit: undefined });
      expect(await read(page, "view")).toMatchObject(view);
    }
    await load(record);
    expect(await read(page, "outcome")).toEqual(outcome);
  }
});
