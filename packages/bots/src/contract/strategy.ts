import type { AmountRange, GameTypes, Outcome, Picking, Random, Seat, Stepper } from "@parlour/core";

/** A game as a bot imagines it. It never changes: `play` gives the next position. */
export interface Position<T extends GameTypes = GameTypes> {
  /** Null when the next move needs no decision, and at the end. */
  readonly toMove: Seat | null;
  readonly moves: readonly T["move"][];
  readonly amount: AmountRange | null;
  readonly pick: Picking | null;
  readonly outcome: Outcome | null;
  view(seat?: Seat | null): T["view"];
  play(move: T["move"]): Position<T>;
  /** A copy that plays in place, which is faster for a long line of play. */
  stepper(): Stepper<T>;
}

/** Lets a page or a terminal catch up in the middle of a long search. */
export type Breathe = () => Promise<void>;

/** All that a strategy is given when it must decide. */
export interface Turn<T extends GameTypes = GameTypes> {
  /** What this seat may know. It is frozen, and a bot that tries to change it forfeits. */
  readonly view: T["view"];
  /** The legal moves, in a list of the bot's own. There is at least one. */
  readonly moves: T["move"][];
  /** Where a move takes an amount, any in this range is legal too, whether `moves` lists it or not. */
  readonly amount?: AmountRange;
  /** Where a move picks several things, any `count` of these are legal too, in any order. */
  readonly pick?: Picking;
  /** Legal too, but never offered, such as `resign`. */
  readonly unlistedMoves: readonly T["move"][];
  readonly seat: Seat;
  /** Which seats are partners, in a game that has teams. */
  readonly teams?: readonly (readonly Seat[])[];
  /** The bot's own generator, independent of the game's chance. */
  readonly random: Random;
  /** A position that fits the view, with the secrets drawn afresh on every call. */
  readonly imagine: () => Position<T>;
  /** Given where someone is waiting at a screen. A long search awaits it now and then. */
  readonly breathe?: Breathe;
}

export type Answer<T extends GameTypes> = T["move"] | PromiseLike<T["move"]>;

export interface Chooser<T extends GameTypes = GameTypes> {
  readonly choose: (turn: Turn<T>) => Answer<T>;
  /** Says in a sentence why `move`, which `choose` gave for this turn, is good. Hints use it. */
  readonly explain?: (move: T["move"], turn: Turn<T>) => string;
}

/** A probability for each move. They add up to 1, and a move that is left out is never made. */
export type Policy<T extends GameTypes = GameTypes> = Readonly<Partial<Record<T["move"], number>>>;

/** Gives probabilities in place of a move. Parlour draws the move, and can grade the bot exactly. */
export interface Mixer<T extends GameTypes = GameTypes> extends Pick<Chooser<T>, "explain"> {
  /** A bot that comes from `create` is told the move that was `played` at its last turn. */
  readonly policy: (turn: Turn<T>, played?: T["move"]) => Policy<T> | PromiseLike<Policy<T>>;
}

/** What a bot that attends a game is told before the first move. */
export interface GameStart {
  /** The game's id. */
  readonly game: string;
  /** Without those that fix a secret. */
  readonly options: object;
  readonly seat: Seat;
  /** Which seats are partners, in a game that has teams. */
  readonly teams?: readonly (readonly Seat[])[];
  /** For the bot's own chance. It is not the game's. */
  readonly seed: string;
}

export interface GameEnd {
  /** Null if the game was cut off. */
  readonly outcome: Outcome | null;
  readonly view: object;
}

/** A bot in one seat, from the start of a game to its end. */
export interface Attendant<T extends GameTypes = GameTypes> extends Chooser<T> {
  readonly leave: (end: GameEnd) => void;
}

interface Labelled<T extends GameTypes> {
  readonly name: string;
  /** The id of the one game that it plays. Seating it at another is an error, not a string of forfeits. */
  readonly game?: string;
  /** The options that a saved strategy was solved for. Seating it with others is an error too. */
  readonly solvedFor?: object;
  /** In a roster, it is the opponent when nobody names one, in place of `random`. */
  readonly isDefault?: boolean;
  /** For a bot that must hear of each game's start and end, as a program does. The wait is not thinking time. */
  readonly attend?: (start: GameStart) => Promise<Attendant<T>>;
}

/** A bot: `choose` or `policy` alone, or `create`, which is called once per game and seat, for a bot that remembers. */
export type Strategy<T extends GameTypes = GameTypes> = Labelled<T> &
  (Chooser<T> | Mixer<T> | { readonly create: () => Chooser<T> | Mixer<T> });

/** A bot that plays any game. */
export interface UniversalStrategy {
  readonly name: string;
  readonly choose: <T extends GameTypes>(turn: Turn<T>) => Answer<T>;
  readonly explain?: () => string;
}
