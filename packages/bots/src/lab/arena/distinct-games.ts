import { Random, type GameTypes } from "@parlour/core";
import type { Fixture, Result } from "../experiment.ts";
import type { GameRun } from "../game-run.ts";

/** So that more games need no more memory. */
const MOST_COUNTED = 10_000;

/** A number of 53 bits that two games share if the same bots made the same moves, and every seat saw the same end. */
export function fingerprintOf<T extends GameTypes>({ lineUp }: Fixture, run: GameRun<T>): number {
  const views = lineUp.map((_, seat) => run.stepper.view(seat));
  const hash = Random.seeded(JSON.stringify([lineUp, run.moves, run.outcome, views]));
  return hash.int(2 ** 30) * 2 ** 23 + hash.int(2 ** 23);
}

/** Counts how many different games a pairing has played, or a bot on its own. */
export class DistinctGames {
  readonly #fingerprints = new Set<number | undefined>();
  #firstSeed: string | undefined;
  #onFirstSeed = 0;
  #hasOtherSeeds = false;

  get count(): number {
    return this.#fingerprints.size;
  }

  /** Whether there was more than one seed, and each gave the same games. */
  get areRepeats(): boolean {
    return this.#hasOtherSeeds && this.count === this.#onFirstSeed;
  }

  add({ seed, fingerprint }: Result): void {
    if (this.count < MOST_COUNTED) this.#fingerprints.add(fingerprint);
    if (seed === (this.#firstSeed ??= seed)) this.#onFirstSeed = this.count;
    else this.#hasOtherSeeds = true;
  }
}
