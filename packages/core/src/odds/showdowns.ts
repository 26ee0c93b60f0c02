import { cardKeys, rankOfIndexes } from "../ranking/fast-rank.ts";

const { NO_SUITS, knownRank, suitKey, valueKey } = cardKeys;
const BOARD = 5;

/** Settles one showdown after another between the same seats, and counts how each seat did. Cards are indexes. */
export class Showdowns {
  count = 0;
  readonly #seats: number;
  /** Two cards for each seat. */
  readonly #hole: Int32Array;
  readonly #values: Int32Array;
  readonly #suits: Int32Array;
  /** The board, and then the cards of the seat being ranked. */
  readonly #seven = new Int32Array(BOARD + 2);
  readonly #fixed: { readonly size: number; readonly values: number; readonly suits: number };
  /** How often each set of seats had the best hand, with a bit for each seat. */
  readonly #byWinners: Float64Array;

  constructor(seats: number, board: readonly number[]) {
    this.#seats = seats;
    this.#hole = new Int32Array(2 * seats);
    this.#values = new Int32Array(seats);
    this.#suits = new Int32Array(seats);
    this.#byWinners = new Float64Array(2 ** seats);
    this.#seven.set(board);
    this.#fixed = {
      size: board.length,
      values: board.reduce((sum, card) => (sum + valueKey(card)) | 0, 0),
      suits: board.reduce((sum, card) => sum + suitKey(card), NO_SUITS),
    };
  }

  /** How many cards the board still needs. */
  get toCome(): number {
    return BOARD - this.#fixed.size;
  }

  hold(seat: number, one: number, other: number): void {
    this.#hole[2 * seat] = one;
    this.#hole[2 * seat + 1] = other;
    this.#values[seat] = valueKey(one) + valueKey(other);
    this.#suits[seat] = suitKey(one) + suitKey(other);
  }

  /** Settles every board that can be completed from `deck`. */
  runOut(deck: readonly number[]): void {
    const { size, values, suits } = this.#fixed;
    if (size === BOARD) this.#settle(values, suits);
    else this.#extend(deck, 0, size, values, suits);
  }

  /** For each number of winners from 1 up, how often the seat was among that many. */
  resultsOf(seat: number): number[] {
    const results = Array<number>(this.#seats).fill(0);
    this.#byWinners.forEach((count, winners) => {
      const others = winners.toString(2).replaceAll("0", "").length - 1;
      if (winners & (1 << seat)) results[others] = (results[others] ?? 0) + count;
    });
    return results;
  }

  #extend(deck: readonly number[], from: number, place: number, values: number, suits: number): void {
    for (let next = from; next <= deck.length - (BOARD - place); next++) {
      const card = (this.#seven[place] = deck[next] ?? 0);
      const moreValues = (values + valueKey(card)) | 0;
      if (place === BOARD - 1) this.#settle(moreValues, suits + suitKey(card));
      else this.#extend(deck, next + 1, place + 1, moreValues, suits + suitKey(card));
    }
  }

  #settle(values: number, suits: number): void {
    let best = 1 << 30;
    let winners = 0;
    for (let seat = 0; seat < this.#seats; seat++) {
      const rank =
        knownRank((values + (this.#values[seat] ?? 0)) | 0, suits + (this.#suits[seat] ?? 0)) ||
        this.#rankByCards(seat);
      if (rank < best) winners = 0;
      if (rank <= best) {
        best = rank;
        winners |= 1 << seat;
      }
    }
    this.#byWinners[winners] = (this.#byWinners[winners] ?? 0) + 1;
    this.count++;
  }

  #rankByCards(seat: number): number {
    this.#seven[BOARD] = this.#hole[2 * seat] ?? 0;
    this.#seven[BOARD + 1] = this.#hole[2 * seat + 1] ?? 0;
    return rankOfIndexes(this.#seven);
  }
}
