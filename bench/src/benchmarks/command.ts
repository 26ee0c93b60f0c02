import assert from "node:assert/strict";
import { node, PARLOUR, type Ran } from "../command.ts";
import { median, type Row } from "../measure.ts";

// These two are about waiting, so they go by the clock on the wall.

const SECONDS_OF_WORK = 10;
const TRIAL_GAMES = 20_000;
const PAIRS_OF_RUNS = 3;
const STARTS = 31;

function simulateWar(games: number, jobs: number): Ran {
  return node([PARLOUR, ...`simulate war --seed bench --json --games ${games} --jobs ${jobs}`.split(" ")]);
}

export function jobs(): Row {
  const secondsPerGame =
    (simulateWar(2 * TRIAL_GAMES, 1).seconds - simulateWar(TRIAL_GAMES, 1).seconds) / TRIAL_GAMES;
  const games = Math.round(SECONDS_OF_WORK / secondsPerGame);
  const pairs = Array.from({ length: PAIRS_OF_RUNS }, () => ({
    one: simulateWar(games, 1),
    two: simulateWar(games, 2),
  }));
  for (const { one, two } of pairs) assert.equal(two.stdout, one.stdout);
  const ours = median(pairs.map(({ two }) => games / two.seconds));
  const peer = median(pairs.map(({ one }) => games / one.seconds));
  return { benchmark: "jobs", ours, peer, ratio: ours / peer, unit: "games/s", beside: "--jobs 1" };
}

export function startUp(): Row {
  const pairs = Array.from({ length: STARTS }, () => ({
    list: node([PARLOUR, "list"]),
    bare: node(["-e", "0"]),
  }));
  const ours = median(pairs.map(({ list }) => 1000 * list.seconds));
  const peer = median(pairs.map(({ bare }) => 1000 * bare.seconds));
  return { benchmark: "start-up", ours, peer, ratio: peer / ours, unit: "ms", beside: "node -e 0" };
}
