// Quick looks at a few random games, which refuse some games long before a walk of the whole tree would.

import { Random, randomMove } from "@parlour/core";
import { Fingerprint } from "./fingerprint.ts";
import { goesRound, LONGEST_LINE, MOST_POSITIONS, tooLarge, unlistableChance } from "./refusals.ts";
import { stateOf, type Walker } from "./walker.ts";

const PROBES = 21;
/** An estimate is too large once it is this many times the limit. By Markov's inequality, at most 1 in 30 is so by chance. */
const MARGIN = 30;

/** A game that takes chance from outside, such as `Math.random`, would otherwise be solved for one deal. */
export function checkIsRepeatable({ game, options }: Walker): void {
  const play = (seed: string): string => {
    const random = Random.seeded(seed, "probe");
    const stepper = game.start({ options, seed }).clone();
    const seen = new Fingerprint();
    for (let moves = 0; moves < LONGEST_LINE && stepper.moves.length > 0; moves++) {
      seen.add(JSON.stringify([stepper.view(0), stepper.view(1)]));
      stepper.play(randomMove(stepper, random));
    }
    return seen.add(JSON.stringify([stepper.view(0), stepper.view(1), stepper.outcome])).key;
  };
  for (let probe = 0; probe < PROBES; probe++) {
    if (play(String(probe)) !== play(String(probe)))
      throw unlistableChance("the same seed and moves don't always give the same game");
  }
}

/**
 * Knuth's estimate of a tree's size is the product of the branches along a random line. This refuses a tree if most
 * estimates are far past the limit, which for a tree within it has a chance below 1 in 10 billion.
 */
export function checkSize(walker: Walker): void {
  const random = Random.seeded("size", "probe");
  let tooMany = 0;
  for (let probe = 0; probe < PROBES; probe++) {
    let node = random.pick(walker.starts);
    let branches = walker.starts.length;
    const states = new Set<string>();
    while (branches <= MARGIN * MOST_POSITIONS && walker.resultAt(node) === null) {
      const { key } = stateOf(node);
      if (states.has(key)) throw goesRound();
      states.add(key);
      const moves = walker.movesAt(node);
      const outcomes = walker.after(node, random.pick(moves));
      branches *= moves.length * outcomes.length;
      node = random.pick(outcomes);
    }
    if (branches > MARGIN * MOST_POSITIONS && ++tooMany > PROBES / 2)
      throw tooLarge("it has many times more");
  }
}
