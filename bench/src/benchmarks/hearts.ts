import assert from "node:assert/strict";
import { hearts, Random, randomMove, Shuffler } from "@parlour/core";
import { race, type Row } from "../measure.ts";
import { bareHearts } from "../peers/bare-hearts.ts";

/** Too few for any seat to reach the limit, so every game is as long as the next. */
const HANDS = 36;
const OPTIONS = { hands: HANDS, points: 1000 };

/** It asks what is legal before every move, as a program that plays would. */
function onTheStepper(seed: string): readonly number[] {
  const [game, random] = [hearts.start({ options: OPTIONS, seed }), Random.seeded(seed)];
  while (game.moves.length > 0) game.play(game.toMove === null ? "deal" : randomMove(game, random));
  return game.view().points;
}

function inABareLoop(seed: string): readonly number[] {
  return bareHearts(HANDS, Shuffler.seeded(seed), Random.seeded(seed));
}

export function randomHands(): Promise<Row> {
  for (let seed = 0; seed < 100; seed++)
    assert.deepEqual(onTheStepper(String(seed)), inABareLoop(String(seed)));
  const runner =
    (play: typeof onTheStepper, seed = 0) =>
    (): number => {
      play(String(seed++));
      return HANDS;
    };
  return race("hearts-hands", "hands/s", runner(onTheStepper), {
    "a bare loop over bit masks": runner(inABareLoop),
  });
}
