import { grouped, ParlourError, shuffleInPlace, type Random } from "@parlour/core";
import { STAND_IN, type StandInSeed } from "@parlour/core/internal";
import { LONGEST_LINE, MOST_POSITIONS, tooLarge, unlistableChance, usesTheSeed } from "./refusals.ts";

/** The draws of one line of play, latest first. */
export interface Draw {
  /** Names the generator. Copies of a generator share its name. */
  readonly stream: string;
  /** How many draws that generator had made before. */
  readonly index: number;
  readonly previous: Draw | null;
}

/** Runs a move again and again, until it has made every possible series of draws. It counts through them as an odometer does. */
export class Chance {
  /** Stands in for the game's seed. `Random.seeded` makes a generator of it, and any other use is refused. */
  readonly seed: StandInSeed = new Proxy(new Seed() as unknown as StandInSeed, {
    get: (_, key) => {
      if (key === STAND_IN) return (label: string) => new ScriptedRandom(this, label, 0);
      throw usesTheSeed();
    },
  });
  /** The latest draw, in this run or earlier in its line of play. */
  latest: Draw | null = null;
  /** Of the draws in this run. */
  probability = 1;
  /** What each draw of this run gives, and how many values it could take. */
  readonly #script: { value: number; readonly below: number }[] = [];
  /** How much of the script has been used. It is null between runs. */
  #used: number | null = null;

  /** Makes one run of `move`, in a line of play whose last draw was `latest`. */
  run<Result>(latest: Draw | null, move: () => Result): Result {
    this.latest = latest;
    this.probability = 1;
    this.#used = 0;
    const result = move();
    this.#used = null;
    return result;
  }

  /** Sets up the next run of the same move. False if there is none, and then it is ready for another move. */
  advance(): boolean {
    for (let last = this.#script.at(-1); last; last = this.#script.at(-1)) {
      if (++last.value < last.below) return true;
      this.#script.pop();
    }
    return false;
  }

  draw(stream: string, index: number, below: number): number {
    if (this.#used === null) throw unlistableChance("it draws outside its updates, in a view or an outcome");
    if (this.#used === LONGEST_LINE)
      throw unlistableChance(`one move can draw for ever, or more than ${grouped(LONGEST_LINE)} times`);
    let earlier = this.latest;
    while (earlier && earlier.stream !== stream) earlier = earlier.previous;
    // Two copies of a generator give the same numbers, so their draws aren't independent.
    if (earlier && earlier.index >= index)
      throw unlistableChance("it draws from two copies of one generator");
    this.latest = { stream, index, previous: this.latest };
    this.probability /= below;
    return (this.#script[this.#used++] ??= { value: 0, below }).value;
  }
}

/** A stand-in for a seed or a generator. A fingerprint takes them all as equal, since none has yet decided what it will give. */
export abstract class StandIn {
  readonly isStandIn = true;
}

class Seed extends StandIn {}

/** Has the methods of a `Random`, and takes its numbers from a `Chance`. */
class ScriptedRandom extends StandIn {
  readonly #chance: Chance;
  readonly #stream: string;
  #draws: number;

  constructor(chance: Chance, stream: string, draws: number) {
    super();
    this.#chance = chance;
    this.#stream = stream;
    this.#draws = draws;
  }

  int(below: number): number {
    if (!(below >= 1 && Number.isInteger(below)))
      throw new ParlourError("bad-argument", `int() takes a whole number from 1 to 2^30, not ${below}.`);
    if (below > MOST_POSITIONS) throw tooLarge(`it draws one of ${grouped(below)} numbers`);
    return this.#chance.draw(this.#stream, this.#draws++, below);
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new ParlourError("bad-argument", "There is nothing to pick from.");
    return items[this.int(items.length)] as Item;
  }

  shuffle<Item>(items: readonly Item[]): Item[] {
    const orders = items.reduce((product, _, index) => product * (index + 1), 1);
    if (orders > MOST_POSITIONS)
      throw tooLarge(`a shuffle of ${items.length} things has more orders than that`);
    return shuffleInPlace(items.slice(), this as unknown as Random);
  }

  clone(): ScriptedRandom {
    return new ScriptedRandom(this.#chance, this.#stream, this.#draws);
  }

  fork(branch: number): ScriptedRandom {
    return new ScriptedRandom(this.#chance, `${this.#stream} ${this.#draws}/${branch}`, 0);
  }

  split(): ScriptedRandom {
    return new ScriptedRandom(this.#chance, `${this.#stream} ${this.#draws++}`, 0);
  }

  float(): never {
    throw unlistableChance("it calls float()");
  }

  toJSON(): never {
    throw unlistableChance("it reads its generator's state");
  }
}
