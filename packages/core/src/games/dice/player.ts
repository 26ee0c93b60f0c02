import { Die, Player, type DieFace, type PlayerDetails, type Random } from "../../authoring.ts";

/** A player who keeps one die for the whole game, and a counter to bring down to 0. */
export class DicePlayer extends Player {
  readonly #die: Die;
  #counter: number;

  constructor(details: PlayerDetails, counter = 10, die = new Die()) {
    super(details);
    this.#counter = counter;
    this.#die = die;
  }

  get die(): Die {
    return this.#die;
  }

  get counter(): number {
    return this.#counter;
  }

  roll(random: Random): DieFace {
    return this.#die.roll(random);
  }

  increment(): void {
    this.#counter++;
  }

  decrement(): void {
    this.#counter--;
  }

  override show(): string {
    return `${super.show()}: die ${this.#die.show()}, counter ${this.#counter}`;
  }

  clone(): DicePlayer {
    return new DicePlayer(this, this.#counter, this.#die.clone());
  }

  override toJSON(): object {
    return { ...super.toJSON(), die: this.#die, counter: this.#counter };
  }
}
