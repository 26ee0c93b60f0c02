import assert from "node:assert/strict";
import { random, simulate } from "@parlour/bots";
import { seedOfGame, war } from "@parlour/core";
import { createActor } from "xstate";
import { race, type Row } from "../measure.ts";
import { bareWar } from "../peers/bare-war.ts";

/** Plays a series, and gives its mean number of battles. */
type Series = (games: number, seed: string) => number | Promise<number>;

const throughSimulate: Series = async (games, seed) =>
  (await simulate(war, { seats: [random, random], games, seed })).length.mean;

function seriesOf(battlesIn: (seed: string) => number): Series {
  return (games, seed) => {
    let battles = 0;
    for (let number = 1; number <= games; number++) battles += battlesIn(seedOfGame(seed, number));
    return battles / games;
  };
}

function onAnActor(seed: string): number {
  const actor = createActor(war.machine, { input: { seed } }).start();
  while (actor.getSnapshot().status === "active") actor.send({ type: "flip" });
  return actor.getSnapshot().context.battles;
}

/** Each round plays the same games, since their lengths vary too widely for a handful to stand for the rest. */
async function besideSimulate(benchmark: string, name: string, peer: Series, games: number): Promise<Row> {
  assert.equal(await throughSimulate(games, "bench"), await peer(games, "bench"));
  const runner = (series: Series) => async (): Promise<number> => {
    await series(games, "bench");
    return games;
  };
  return race(benchmark, "games/s", runner(throughSimulate), { [name]: runner(peer) });
}

export function besideAnActor(): Promise<Row> {
  return besideSimulate("war-games", "the same machine as an XState actor", seriesOf(onAnActor), 40);
}

export function besideABareLoop(): Promise<Row> {
  return besideSimulate("war-limit", "a bare loop over typed arrays", seriesOf(bareWar), 1_000);
}
