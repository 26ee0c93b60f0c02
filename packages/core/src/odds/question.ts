import { ParlourError } from "../basics/errors.ts";
import { quoted } from "../basics/english.ts";
import { refuseRepeats } from "../pieces/card-text.ts";
import { FRESH_CARDS } from "../pieces/card.ts";
import { everyHolding, parseRange, pokerCardsIn, type Holding } from "./range.ts";

const MOST_HANDS = 10;
const BOARD_CARDS = 5;

export interface Contender {
  /** Its place among the hands as they were given. */
  readonly seat: number;
  /** For a refusal: `Hand 2, "AA",`. */
  readonly name: string;
  readonly isRandom: boolean;
  /** Those that the board, the dead cards and the known hands leave it. */
  readonly holdings: readonly Holding[];
}

/** A question of odds, checked. Cards are indexes. */
export interface Question {
  /** The narrowest range first, so that a deal that can't fit is soon found out. Random hands come last. */
  readonly contenders: readonly Contender[];
  readonly board: readonly number[];
  /** The board and the dead cards. */
  readonly gone: readonly number[];
  /** How many cards are left once every hand is dealt. */
  readonly deckSize: number;
}

export function readQuestion(hands: readonly string[], boardText: string, deadText: string): Question {
  const given: unknown = hands;
  if (!Array.isArray(given) || ![...hands, boardText, deadText].every((text) => typeof text === "string")) {
    throw new ParlourError(
      "bad-argument",
      "The hands are a list of text, and the board and the dead cards are text.",
    );
  }
  if (hands.length < 2 || hands.length > MOST_HANDS) {
    throw new ParlourError("bad-hand", `Odds are for two to ten hands, not ${hands.length}.`);
  }
  const board = naming("The board", () => pokerCardsIn(boardText));
  if (board.length > BOARD_CARDS)
    throw new ParlourError("bad-hand", `A board has up to five cards, not ${board.length}.`);
  const gone = [...board, ...naming("The dead cards", () => pokerCardsIn(deadText))];
  refuseRepeats(gone);
  const deckSize = FRESH_CARDS.length - gone.length - 2 * hands.length;
  if (deckSize < BOARD_CARDS - board.length) {
    throw new ParlourError(
      "no-cards",
      "With so many cards dead, too few are left for the hands and the board.",
    );
  }

  const read = hands.map((text, seat): Contender => {
    const isRandom = text.trim().toLowerCase() === "random";
    const holdings = isRandom ? everyHolding() : naming(`Hand ${seat + 1}`, () => parseRange(text));
    return { seat, name: `Hand ${seat + 1}, ${quoted(text.trim())},`, isRandom, holdings };
  });
  const known = read.filter(({ holdings }) => holdings.length === 1);
  refuseRepeats([
    ...gone,
    ...known.flatMap(({ holdings }) => holdings.flat().flatMap((card) => FRESH_CARDS[card] ?? [])),
  ]);
  const goneIndexes = gone.map((card) => card.index);
  const taken = new Set([...goneIndexes, ...known.flatMap(({ holdings }) => holdings.flat())]);
  const contenders = read.map((contender) => {
    if (known.includes(contender)) return contender;
    const holdings = contender.holdings.filter((cards) => !cards.some((card) => taken.has(card)));
    if (holdings.length === 0) throw leftEmpty(contender);
    return { ...contender, holdings };
  });
  contenders.sort(
    (one, other) =>
      Number(one.isRandom) - Number(other.isRandom) || one.holdings.length - other.holdings.length,
  );
  return { contenders, board: board.map((card) => card.index), gone: goneIndexes, deckSize };
}

export function leftEmpty({ name }: Contender): ParlourError {
  return new ParlourError("bad-hand", `${name} is left empty by the other cards.`);
}

function naming<Result>(culprit: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof ParlourError
      ? new ParlourError(error.code, `${culprit}: ${error.message}`)
      : error;
  }
}
