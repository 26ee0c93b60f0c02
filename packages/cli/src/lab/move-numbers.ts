import type { Turn } from "@parlour/bots";
import { at } from "@parlour/core";
import { amountIn } from "@parlour/core/internal";

/** Numbers a turn's legal moves, for the decision log: the listed ones, the unlisted, then each amount on offer. */
export class MoveNumbers {
  /** A copy, since the turn's own lists are the bot's to change. */
  readonly #moves: readonly string[];
  readonly #amount: Turn["amount"];

  constructor({ moves, unlistedMoves, amount }: Turn) {
    this.#moves = [...moves, ...unlistedMoves];
    this.#amount = amount;
  }

  /** An illegal answer ends its game, so its number is never read. */
  numberOf(answer: unknown): number {
    if (typeof answer !== "string") return -1;
    const listed = this.#moves.indexOf(answer);
    if (listed >= 0 || !this.#amount) return listed;
    return this.#moves.length + (amountIn(answer, this.#amount) ?? NaN) - this.#amount.min;
  }

  moveNumbered(number: number): string {
    const pastTheList = number - this.#moves.length;
    if (!this.#amount || pastTheList < 0) return at(this.#moves, number);
    return `${this.#amount.move} ${this.#amount.min + pastTheList}`;
  }
}
