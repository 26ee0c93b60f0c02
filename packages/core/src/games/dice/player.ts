import type { Sitter } from "../../engine/definition/input.ts";
import type { Random } from "../../engine/chance/random.ts";
import { Die, type DieFace } from "../../pieces/die.ts";
import { Player } from "../../pieces/player.ts";

/** A player who keeps one die for the whole game, and a counter to bring down to 0. */
export class DicePlayer extends Player {
  readonly #die: Die;
  #counter: number;

  constructor(sitter: Sitter, counter = 10, die = new Die()) {
    super(sitter);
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
