import { at, range, UNKNOWN } from "../../../authoring.ts";
import { BOARD_CARDS } from "../cardroom/cards.ts";
import { badHistory, type PhhAction } from "./actions.ts";

/** The cards that a history names anywhere. The rest stay unknown, so that none is ever invented. */
export class KnownCards {
  readonly #hole: string[][];
  readonly #board: string[] = [];

  constructor(players: number) {
    this.#hole = range(players).map(() => []);
  }

  get deal(): string[][] {
    return this.#hole.map((cards) => padded(cards, 2));
  }

  get board(): string[] {
    return padded(this.#board, BOARD_CARDS);
  }

  add(action: PhhAction): void {
    if (action.type === "board") {
      if (this.#board.length + action.cards.length > BOARD_CARDS)
        throw badHistory("A board has only five cards.");
      for (const card of action.cards) this.#place(card, this.#board);
    } else if (action.type === "hole" || action.type === "show") {
      const held = at(this.#hole, action.seat);
      const before = held.join("");
      const fresh = action.cards.filter((card) => card !== UNKNOWN && !held.includes(card));
      if (held.length + fresh.length > 2) throw badHistory(`p${action.seat + 1} was dealt ${before}.`);
      for (const card of fresh) this.#place(card, held);
    }
  }

  #place(card: string, cards: string[]): void {
    if (card !== UNKNOWN && [...this.#hole, this.#board].some((others) => others.includes(card))) {
      throw badHistory(`The card ${card} is there twice.`);
    }
    cards.push(card);
  }
}

function padded(cards: readonly string[], size: number): string[] {
  return range(size).map((place) => cards[place] ?? UNKNOWN);
}
