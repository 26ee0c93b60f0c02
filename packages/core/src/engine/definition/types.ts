import type { OptionSet } from "../options/option-set.ts";
import type { Random } from "../chance/random.ts";
import type { Layout, Viewer } from "./layout.ts";

/** A place at the table, counting from 0. */
export type Seat = number;

export interface Outcome {
  /** Empty for a draw or a lost solo game. */
  readonly winners: readonly Seat[];
  readonly reason: string;
  /** What each seat gained or lost. Where a game has them, they are its result: scores and searches go by them. */
  readonly payoffs?: readonly number[];
}

/** A move that takes any whole number from `min` to `max`, and is written with it: `raise 40`. */
export interface AmountRange {
  readonly move: string;
  readonly min: number;
  readonly max: number;
}

/** A move that takes `count` of the things in `from`, in any order, and is written with them: `pass 3h 6h Qh`. */
export interface Picking {
  readonly move: string;
  /** A word for each thing. A record lists those that were picked in this order. */
  readonly from: readonly string[];
  readonly count: number;
}

/** What may be played in one position, as plain JSON. */
export interface Offer<Move extends string = string> {
  /** With an amount or a pick on offer, these hold only a few of them. */
  readonly moves: readonly Move[];
  readonly amount: AmountRange | null;
  readonly pick: Picking | null;
}

/** The types of one game, named together so that everything else takes a single type parameter. */
export interface GameTypes {
  /** The names of the chart's states. */
  phase: string;
  context: object;
  event: { type: string };
  givenOptions: object;
  options: object;
  move: string;
  view: object;
  /** Everyone sees it, unless it is `onlyFor` one seat. */
  happening: { type: string; onlyFor?: Seat };
}

/** What an XState snapshot and the stepper have in common. It holds every secret. */
export interface State<T extends Pick<GameTypes, "phase" | "context"> = GameTypes> {
  readonly value: T["phase"];
  readonly context: T["context"];
}

/** The part of a record that settles what happened. */
export interface PlayedGame<T extends GameTypes = GameTypes> {
  readonly options: T["options"];
  readonly seed: string;
  readonly moves: readonly T["move"][];
  readonly forfeit?: { readonly seat: Seat };
}

/** What a game declares beside its chart so that programs can play it. */
export interface Rules<T extends GameTypes = GameTypes> {
  readonly id: string;
  readonly options: OptionSet<T["givenOptions"], T["options"]>;
  seats(options: T["options"]): number;
  /** Which seats are partners, as a list for each team. Null where each plays for itself. */
  teams?(options: T["options"]): readonly (readonly Seat[])[] | null;
  /** Who decides next in an unfinished game, or null for a move that needs no decision, such as `flip`. */
  toMove(state: State<T>): Seat | null;
  /**
   * Where seats choose at the same time, those that have yet to, with `toMove` first. Elsewhere, null. The chart takes
   * their choices in this order, and a table holds an early one until its turn.
   */
  waitingFor?(state: State<T>): readonly Seat[] | null;
  /** The legal moves in an unfinished game. */
  moves(state: State<T>): readonly T["move"][];
  /** The amounts that a move may take here, if one takes any. `moves` lists a few of them, for those who pick. */
  amount?(state: State<T>): AmountRange | null;
  /** The things that a move picks from here, if one does. `moves` needn't list any such move. */
  pick?(state: State<T>): Picking | null;
  /** Moves that are allowed without being offered, such as `resign`: at every decision, and wherever else the chart waits for them. */
  readonly unlistedMoves?: readonly T["move"][];
  /** For a seat that is out of time, the first of these that is listed is played. With none a bot moves for it, or in a game for two it forfeits. */
  readonly lateMoves?: readonly T["move"][];
  /** A bot isn't asked where one of these is listed, such as `rebuy`. The move is made for it. */
  readonly botMoves?: readonly T["move"][];
  /** For a game that people may join and leave while it goes on. */
  readonly seating?: Seating<T>;
  /** True where there is nothing to see until the first move, such as a deal. An online table makes it by itself. */
  readonly startsBare?: boolean;
  /** What a seat may know, or a spectator for null: fresh, plain JSON. */
  view(state: State<T>, seat: Seat | null): T["view"];
  /** Whether everyone may know that this move was made. Otherwise only the seat that made it gets its text. */
  isOpenMove?(move: T["move"]): boolean;
  /** False where all seats always see the same. Otherwise a seed is kept from them until their match is over. */
  readonly privateHands?: boolean;
  /** True where those who played may have a finished game's whole record, though it shows private hands. */
  readonly openRecord?: boolean;
  /**
   * The records that `seat` may keep of a game, finished or not. They hold nothing that the rules kept from it.
   * In a game with `seating`, they hold only the rounds that began after the first `since` moves.
   */
  recordsFor?<Played extends PlayedGame<T>>(record: Played, seat: Seat, since?: number): Played[];
  /** How a finished game ended. */
  outcome(state: State<T>): Outcome;
  /** The least and the most that `seat` can be paid in one game. Intervals on a bot's payoffs rest on it. */
  payoffRange?(options: T["options"], seat: Seat): readonly [least: number, most: number];
  /** What a match adds up. Default: payoffs where there are any, and otherwise wins. */
  readonly matchScore?: "payoffs" | "wins";
  /** The payoffs if `seat` forfeits here, for a game that has them. Playing on must never cost it more. */
  forfeitPayoffs?(state: State<T>, seat: Seat): readonly number[];
  /** For a game of many rounds: the payoffs so far between two of them, and otherwise null. A search looks no further. */
  payoffsSoFar?(state: State<T>): readonly number[] | null;
  /** For a game of many rounds: the one in play or just finished, from 1, or 0 before the first. A replay can step by them. */
  round?(state: State<T>): number;
  /** The game's own measure of payoffs, such as big blinds per 100 hands: their sum over the sum of `divisor`. */
  readonly payoffRate?: { readonly unit: string; divisor(state: State<T>): number };
  /** A state that fits the view, with the secrets drawn afresh. Searching bots need it. */
  imagine?(view: T["view"], seat: Seat | null, random: Random): State<T>;
  /** False where taking a move back would give a secret away, as it is by default in a game that has `waitingFor`. */
  readonly undoable?: boolean;
  /** The seats' names, where the options give them. */
  names?(options: T["options"]): readonly string[];
  /** How long a game was, where that isn't its number of moves. */
  readonly length?: { readonly unit: string; of(state: State<T>): number };
  /** Counts that a simulation adds up over its games. */
  tallies?(state: State<T>): Record<string, number>;
  /** Each tally's exact share of them all, where mathematics gives one. */
  readonly odds?: Readonly<Record<string, number>>;
}

/** What can happen to one seat in mid-game. After `hand-over` its view has none of the secrets that it had. */
export type SeatChange = "join" | "leave" | "sit-out" | "sit-in" | "rebuy" | "decline" | "hand-over";

/** How one seat stands in a game that people may join and leave. */
export interface SeatStatus {
  /** False for a seat that is empty, or has been left. */
  readonly isTaken: boolean;
  readonly isSittingOut: boolean;
  /** Whether it still has a part in a round that is being played. A seat that was left all in has. */
  readonly isInRound: boolean;
  /** Whether it has nothing left to play with. */
  readonly isOut: boolean;
}

/** One player's result so far. */
export interface Standing {
  readonly seat: Seat;
  readonly boughtIn: number;
  readonly chips: number;
  readonly net: number;
}

/**
 * How people come and go in a game of many rounds. Each change is a move of the record, which the table makes out of turn,
 * and which no seat may play. Between rounds `toMove` is null, and the one move, if enough can play, begins the next.
 */
export interface Seating<T extends GameTypes = GameTypes> {
  /** How many it takes to begin. */
  readonly fewest: number;
  /** The first moves at a table where only these seats are taken. */
  opening(options: T["options"], taken: readonly Seat[]): readonly T["move"][];
  moveFor(change: SeatChange, seat: Seat): T["move"];
  /** Ends the game after this round, or at once between rounds. */
  readonly end: T["move"];
  /** Whether a canonical move is one of all those. */
  includes(move: string): boolean;
  /** Whether such a move fits here. */
  allows(state: State<T>, move: T["move"]): boolean;
  statusOf(state: State<T>, seat: Seat): SeatStatus;
  /** Everyone who has played, in the order that they came, without the round in progress. */
  standings(state: State<T>, forfeiter?: Seat): Standing[];
  /** Between rounds, the milliseconds that people need to see how the last one ended. */
  pause(state: State<T>): number;
}

/** Turns the text of a move into the chart's event, and back. */
export interface Notation<T extends Pick<GameTypes, "event" | "move"> = GameTypes> {
  /** Each kind of move and what it means, for help. */
  readonly guide: readonly (readonly [move: string, meaning: string])[];
  /** True where two moves differ only by case, as `bxc3` and `Bxc3` do. What is typed then keeps its case. */
  readonly isCaseSensitive?: boolean;
  /** Takes a move as `format` writes it, or any other spelling, trimmed and in lower case. Throws an `unknown-move` error. */
  parse(text: string): T["event"];
  /** Rewrites a spelling whose meaning depends on the position, such as `all in`, before it is parsed. */
  spellOut?(text: string, offer: Offer<T["move"]>): string;
  /** Gives the one spelling that records and bots use. */
  format(event: T["event"]): T["move"];
}

/** One arrow of the chart that a move followed. */
export interface Transition {
  readonly from: string;
  readonly to: string;
  readonly guard: string | null;
  readonly updates: readonly string[];
}

/** One transition of the chart, as the narration sees it. */
export interface Step<T extends GameTypes = GameTypes> {
  readonly before: T["context"];
  readonly after: T["context"];
  readonly event: T["event"];
}

/** Gives a seat's name. */
export type NameOf = (seat: Seat) => string;

/** What a game declares beside its chart so that people can play it. */
export interface Words<T extends GameTypes = GameTypes> {
  readonly title: string;
  /** One line, for lists and menus. */
  readonly summary: string;
  /** The rules, a paragraph each. */
  readonly howToPlay: readonly string[];
  /** The rules as these options have them, where that can be said more exactly. Secret options are left out. */
  rulesInForce?(options: T["options"]): readonly string[];
  /** Asks the seat to move for its decision, if there is more to say than whose turn it is. */
  question?(view: T["view"], name: string): string;
  readonly notation: Notation<T>;
  /** Why a well-formed move isn't legal here, if there is more to say than which ones are. */
  refusal?(view: T["view"], move: T["move"]): string | undefined;
  /** What is seen before the first move. */
  opening?(context: T["context"]): T["happening"][];
  /** What is seen when an update runs, by the update's name: plain JSON, with no secret from those who see it. */
  readonly happenings: Readonly<Record<string, Teller<T>>>;
  tell(happening: T["happening"], nameOf: NameOf): string;
  /** What lies on the table. Pages and terminals draw it, so the game needs no element or screen of its own. */
  layout?(view: T["view"], viewer: Viewer): Layout;
  /** The board as lines of plain text, for a game that has no layout. */
  picture?(view: T["view"], nameOf: NameOf): string[];
  /** One line on a round as `seat` saw it end, for a review. Null if it sat out. `net` is null if the result is unknown. */
  recap?(view: T["view"], seat: Seat, net: number | null): string | null;
  /** The last sentence of a game. */
  verdict(outcome: Outcome, view: T["view"], nameOf: NameOf): string;
}

// Taken from a method, whose parameters TypeScript compares both ways, so that any game is a `Game`.
type Teller<T extends GameTypes> = { tell(step: Step<T>): T["happening"][] }["tell"];
