import { at, type Rules } from "../../authoring.ts";
import { diceOptions } from "./options.ts";
import type { Dice } from "./types.ts";

const ROLL = Object.freeze(["roll"] as const);
const FACES = ["ones", "twos", "threes", "fours", "fives", "sixes"];

export const rules: Rules<Dice> = {
  id: "dice",
  options: diceOptions,
  seats: () => 2,
  toMove: () => null,
  moves: () => ROLL,
  view: ({ context: { players, rounds, roundWinner, options } }) => ({
    counters: players.map((player) => player.counter),
    dice: players.map((player) => player.die.value),
    rounds,
    roundWinner,
    options: { ...options },
  }),
  isOpenMove: () => true,
  privateHands: false,
  outcome: ({ context: { players } }) => ({
    winners: [players.findIndex((player) => player.counter === 0)],
    reason: "counter-zero",
  }),
  tallies: ({ context }) =>
    Object.fromEntries(FACES.map((face, index) => [face, at(context.faceCounts, index)])),
  odds: Object.fromEntries(FACES.map((face) => [face, 1 / FACES.length])),
};
