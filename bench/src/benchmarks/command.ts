import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Odds } from "@parlour/core";
import { inAFolder, node, PARLOUR, type Ran } from "../command.ts";
import { median, type Row } from "../measure.ts";

// These are about waiting, so they go by the clock on the wall.

const SECONDS_OF_WORK = 10;
const TRIAL_GAMES = 20_000;
const PAIRS_OF_RUNS = 3;
const STARTS = 21;
const LONG_RUNS = 3;
const SIX_SHARKS = "play holdem 0 --players 6 --stacks 1000000 --seed 1 --max-moves 1000000";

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

/** The median time of a command, beside that of Node doing nothing. `check` is given what each run printed. */
function timed(benchmark: string, words: string[], runs: number, check: (stdout: string) => void): Row {
  const pairs = Array.from({ length: runs }, () => ({
    command: node([PARLOUR, ...words]),
    bare: node(["-e", "0"]),
  }));
  for (const { command } of pairs) check(command.stdout);
  const ours = median(pairs.map(({ command }) => 1000 * command.seconds));
  const peer = median(pairs.map(({ bare }) => 1000 * bare.seconds));
  return { benchmark, ours, peer, ratio: peer / ours, unit: "ms", beside: "node -e 0" };
}

export function startUp(): Row {
  return timed("start-up", ["list"], STARTS, (stdout) => {
    assert.match(stdout, /tic-tac-toe/);
  });
}

export function toldHands(): Row {
  return timed("play-holdem", `${SIX_SHARKS} --hands 1000`.split(" "), LONG_RUNS, (stdout) => {
    assert.match(stdout, /^Hand 1,?000:/m);
  });
}

export function handHistories(): Row {
  const hands = 2_000;
  return inAFolder((folder) => {
    const [record, histories] = [join(folder, "hands.json"), join(folder, "hands.phhs")];
    node([PARLOUR, ...`${SIX_SHARKS} --hands ${hands} --json --save`.split(" "), record]);
    writeFileSync(histories, node([PARLOUR, "replay", record, "--phh"]).stdout);
    return timed("histories", ["replay", histories, "--json"], LONG_RUNS, (stdout) => {
      assert.equal(stdout.trimEnd().split("\n").length, hands);
    });
  });
}

export function crowdedOdds(): Row {
  const hands = Array.from({ length: 8 }, () => "JJ+");
  const words = ["odds", ...hands.join(" vs ").split(" "), "--seed", "1", "--json"];
  return timed("odds-crowded", words, LONG_RUNS, (stdout) => {
    for (const { equity } of (JSON.parse(stdout) as Odds).hands)
      assert.ok(Math.abs(equity - 1 / hands.length) < 0.002);
  });
}
