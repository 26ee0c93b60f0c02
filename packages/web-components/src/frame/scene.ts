import type { AmountRange, GameTypes, Language, NameOf, Outcome, Picking, Seat, Story } from "@parlour/core";
import type { Narration, TableState } from "@parlour/table/internal";

/** All that a game's element draws from. It holds no secret from its seat. */
export interface Scene<T extends GameTypes = GameTypes> {
  /** Whose view this is: null for a spectator's. */
  readonly seat: Seat | null;
  /** The seat to draw nearest to the reader. It is the viewer's, unless several people are looking at one table. */
  readonly nearest: Seat;
  readonly view: T["view"];
  /** The moves that a person may play now: none on a bot's turn, or at the end. */
  readonly moves: readonly T["move"][];
  /** The range that a person may choose from now, where a move takes an amount. */
  readonly amount: AmountRange | null;
  /** What a person may pick from now, where a move picks several things. */
  readonly pick: Picking | null;
  /** The choice that this seat has made before its turn. The view doesn't show it yet. */
  readonly heldChoice: T["move"] | null;
  /** How many decimals the table's amounts are shown with. Moves and `amount` are in whole chips. */
  readonly decimals: number;
  /** For a moment after a decision has appeared, and while a move is being sent, a press plays nothing, and the buttons for moves should look off. */
  readonly isTooSoon: boolean;
  /** The move that a hint has just suggested. */
  readonly hinted: T["move"] | null;
  readonly toMove: Seat | null;
  /** Every seat that has a decision to make now, with `toMove` first. */
  readonly waitingFor: readonly Seat[];
  /** Which seats are partners, in a game that has teams. */
  readonly teams: readonly (readonly Seat[])[] | null;
  readonly outcome: Outcome | null;
  /** The match's points, by seat. */
  readonly scores: readonly number[];
  readonly opening: Story<T>;
  readonly nameOf: NameOf;
  /** What the element is read in. */
  readonly language: Language;
  /** @internal */
  readonly moment: Moment;
}

/** Where a scene stands among those that come before and after it. */
interface Moment extends Pick<TableState, "at" | "askedAt" | "change"> {
  /** Whether it came unbidden, from a bot or from someone at another screen. */
  readonly isAnothersMove: boolean;
  /** How many times faster than normal the table is going. */
  readonly tempo: number;
}

function momentOf(
  { at, askedAt, change, lastMove, seat }: TableState,
  tempo: number,
  isReadOnly: boolean,
): Moment {
  const mover = lastMove?.seat ?? seat;
  return { at, askedAt, change, tempo, isAnothersMove: change === "move" && mover !== seat && !isReadOnly };
}

interface Circumstances {
  readonly isReadOnly: boolean;
  readonly isTooSoon: boolean;
  readonly tempo: number;
}

export function sceneOf<T extends GameTypes>(
  words: Narration<T>,
  { isReadOnly, isTooSoon, tempo }: Circumstances,
): Scene<T> {
  const { seat, view, moves, amount, hint, toMove, outcome, scores, opening } = words.state;
  const { can, seats, isPrivate } = words.state;
  const isSeenByAll = can.replaceMatch && !isPrivate && seats.filter(({ isBot }) => !isBot).length > 1;
  return {
    seat,
    nearest: isSeenByAll ? 0 : (seat ?? 0),
    view,
    moves: isReadOnly ? [] : moves,
    amount: isReadOnly ? null : amount,
    pick: isReadOnly ? null : words.state.pick,
    heldChoice: words.state.heldChoice,
    waitingFor: words.state.waitingFor,
    teams: words.teams,
    moment: momentOf(words.state, tempo, isReadOnly),
    decimals: words.decimals,
    isTooSoon,
    hinted: hint?.move ?? null,
    toMove,
    outcome,
    scores,
    opening: { happenings: opening, sentences: words.tell(opening) },
    nameOf: words.nameOf,
    language: words.language,
  };
}
