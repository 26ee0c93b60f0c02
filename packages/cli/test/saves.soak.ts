import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { dice, Random, replay } from "@parlour/core";
import { expect, test } from "vitest";
import { folder, start } from "./command.ts";

test("killed at 200 random moments, a save always opens and holds every move that was shown", async () => {
  const random = Random.seeded("kills");
  const roundsShown = new Set();
  async function kill(name) {
    const { child, ended } = start(`play dice 0 --counter 99 --seed 1 --save ${name}`);
    await once(child.stdout, "data");
    await setTimeout(random.int(60));
    child.kill("SIGKILL");
    const shown = (await ended).stdout.match(/Round \d+/g)?.length ?? 0;
    expect(
      replay(dice, JSON.parse(readFileSync(join(folder, name), "utf8"))).moveCount,
    ).toBeGreaterThanOrEqual(shown);
    roundsShown.add(shown);
  }
  for (let pair = 0; pair < 100; pair++)
    await Promise.all([kill(`kill-${pair}a.json`), kill(`kill-${pair}b.json`)]);
  expect(roundsShown.size).toBeGreaterThan(10);
});
