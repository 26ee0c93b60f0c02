import { WatchedActor, type Snapshot } from "./actor.ts";
import { ParlourError } from "../../basics/errors.ts";
import type { Game } from "../definition/game.ts";
import { LIMITS } from "../../basics/limits.ts";
import { at } from "../../basics/lists.ts";
import { counted, quoted } from "../../basics/english.ts";
import { outcomeOfForfeit, writeRecord, type Forfeit, type GameRecord } from "../records/record.ts";
import { checkPosition } from "../definition/contract.ts";
import { happeningsIn, seenBy } from "./happenings.ts";
import { chartRefused, Referee } from "./referee.ts";
import { HUMAN, inputFor, resolveSetup, type GivenSetup, type Setup } from "../definition/setup.ts";
import type {
  AmountRange,
  GameTypes,
  NameOf,
  Outcome,
  Picking,
  Seat,
  State,
  Transition,
} from "../definition/types.ts";

/** What everyone at the table saw, as data and as a sentence for each happening. */
export interface Story<T extends GameTypes = GameTypes> {
  readonly happenings: readonly T["happening"][];
  readonly sentences: readonly string[];
}

export interface PlayedMove<T extends GameTypes = GameTypes> extends Story<T> {
  readonly move: T["move"];
  /** Who decided on it, or null for a move that needs no decision, and for one of `rules.seating`. */
  readonly seat: Seat | null;
  /** The way through the chart, transient states included. */
  readonly path: readonly Transition[];
}

// Keeping every snapshot would cost kilobytes a move. Undo replays from the nearest one kept.
const MOVES_PER_KEPT_SNAPSHOT = 64;

/** One game on an XState actor, with its narration, undo, redo and record. */
export class Session<T extends GameTypes = GameTypes> {
  readonly game: Game<T>;
  readonly setup: Setup<T>;
  readonly opening: Story<T>;
  readonly #referee: Referee<T>;
  readonly #actor: WatchedActor<T>;
  readonly #kept: State<T>[];
  readonly #history: Pick<PlayedMove<T>, "move" | "seat">[] = [];
  #undone: { moves: T["move"][]; forfeit: Forfeit | null }[] = [];
  /** These two include what only one seat saw. */
  readonly #openingHappenings: readonly T["happening"][];
  #lastHappenings: readonly T["happening"][] = [];
  #lastMove: PlayedMove<T> | null = null;
  /** The seats that were choosing along with whoever made the last move. */
  #choseAlongside: readonly Seat[] = [];
  #forfeit: Forfeit | null = null;

  /** It begins after `moves`, as if each had been played. An illegal one is reported with its number, counting from 1. */
  constructor(game: Game<T>, setup: GivenSetup<T> = {}, moves: readonly string[] = []) {
    this.game = game;
    this.setup = resolveSetup(game, setup);
    this.#referee = new Referee(game);
    this.#actor = new WatchedActor(game.machine, inputFor(this.setup));
    this.#checkPosition();
    this.#kept = [this.snapshot];
    this.#openingHappenings = game.words.opening?.(this.snapshot.context) ?? [];
    this.opening = this.#story(this.#openingHappenings);
    try {
      if (moves.length > 1) this.#skipThrough(moves.slice(0, -1));
      for (const move of moves.slice(this.moveCount)) this.play(move);
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      throw new ParlourError(error.code, `Move ${this.moveCount + 1}: ${error.message}`, { cause: error });
    }
  }

  /** The actor's snapshot, secrets and all. It never changes. */
  get snapshot(): Snapshot<T> {
    return this.#actor.snapshot;
  }

  /** Null when the next move needs no decision, and at the end. */
  get toMove(): Seat | null {
    return this.#isOver ? null : this.game.rules.toMove(this.snapshot);
  }

  /** Every seat that has a decision to make now, with `toMove` first. `play` takes their moves in this order. */
  get waitingFor(): readonly Seat[] {
    return this.#isOver ? [] : this.#referee.waitingIn(this.snapshot);
  }

  get moves(): T["move"][] {
    return this.#isOver ? [] : [...this.#referee.movesIn(this.snapshot, this.pick)];
  }

  /** The range on offer, where a move takes an amount. */
  get amount(): AmountRange | null {
    return this.#isOver ? null : (this.game.rules.amount?.(this.snapshot) ?? null);
  }

  /** The things on offer, where a move picks several. */
  get pick(): Picking | null {
    return this.#isOver ? null : (this.game.rules.pick?.(this.snapshot) ?? null);
  }

  get moveCount(): number {
    return this.#history.length;
  }

  get lastMove(): PlayedMove<T> | null {
    return this.#lastMove;
  }

  /** Whether the last move is a choice that was made at the same time as others, which are still to come. */
  get isLastMoveSealed(): boolean {
    return this.#choseAlongside.length > 0 && String(this.#choseAlongside) === String(this.waitingFor);
  }

  get outcome(): Outcome | null {
    if (this.#forfeit)
      return outcomeOfForfeit(this.game.rules, this.snapshot, this.#forfeit, this.setup.options);
    return this.#isOver ? this.game.rules.outcome(this.snapshot) : null;
  }

  /** The sentence that ends the game, once it has ended. */
  get verdict(): string | null {
    if (this.#forfeit) return `${this.nameOf(this.#forfeit.seat)} forfeits: ${this.#forfeit.why}`;
    const { outcome } = this;
    return outcome && this.game.words.verdict(outcome, this.view(), this.nameOf);
  }

  get record(): GameRecord<T> {
    const moves = this.#history.map(({ move }) => move);
    return writeRecord(this.game.id, this.setup, moves, this.#forfeit);
  }

  get canUndo(): boolean {
    return this.#moveToUndo() >= 0;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0;
  }

  readonly nameOf: NameOf = (seat) => at(this.setup.names, seat);

  /** What `seat` may know, or a spectator if it is left out. */
  view(seat: Seat | null = null): T["view"] {
    return this.game.rules.view(this.snapshot, seat);
  }

  /** What `seat` saw of the opening and of the last move: what everyone did, and what was only for it. */
  happeningsFor(seat: Seat | null): Record<"opening" | "lastMove", T["happening"][]> {
    return { opening: seenBy(seat, this.#openingHappenings), lastMove: seenBy(seat, this.#lastHappenings) };
  }

  /** Plays a move in any spelling. An illegal one throws the reason, and changes nothing. */
  play(text: string): PlayedMove<T> {
    const move = this.#referee.admit(this.snapshot, text, this.#isOver);
    if (this.moveCount >= LIMITS.moves) {
      throw new ParlourError("illegal-move", `A game can't go past ${counted(LIMITS.moves, "move")}.`);
    }
    const played = this.#advance(move);
    this.#undone = [];
    return played;
  }

  /** Ends the game against a seat whose bot has failed. `why` is a sentence. */
  forfeit(seat: Seat, why: string): void {
    if (this.#isOver) throw new ParlourError("game-over", "The game is over, so nobody can forfeit it.");
    if (!Number.isInteger(seat) || this.setup.seats[seat] === undefined) {
      throw new ParlourError("bad-argument", `There is no seat ${quoted(seat)} to forfeit.`);
    }
    this.#forfeit = { seat, why };
    this.#undone = [];
  }

  /** Takes back a person's last move and the bots' answers to it, or one move if only bots play. */
  undo(): boolean {
    const moveCount = this.#moveToUndo();
    if (moveCount < 0) return false;
    this.#undone.push({
      moves: this.#history.slice(moveCount).map(({ move }) => move),
      forfeit: this.#forfeit,
    });
    this.#rewindTo(moveCount);
    return true;
  }

  /** Plays again what the last `undo` took back. */
  redo(): boolean {
    const undone = this.#undone.pop();
    if (!undone) return false;
    for (const move of undone.moves) this.#advance(move);
    this.#forfeit = undone.forfeit;
    return true;
  }

  get #isOver(): boolean {
    return this.#forfeit !== null || this.snapshot.status === "done";
  }

  /** Plays the first moves on the stepper, which is far quicker, since nobody is told of them. */
  #skipThrough(texts: readonly string[]): void {
    // A machine may begin with a context that it shares, which an actor would leave alone.
    const stepper = this.game.start(inputFor(this.setup)).clone();
    try {
      for (const text of texts) {
        const move = stepper.allows(text) ? text : this.#referee.admit(stepper, text, false);
        const seat = this.game.rules.seating?.includes(move) ? null : stepper.toMove;
        stepper.play(move);
        if (this.#history.push({ move, seat }) % MOVES_PER_KEPT_SNAPSHOT === 0)
          this.#kept.push(stepper.clone());
      }
      this.#actor.restore(stepper);
    } catch {
      // The actor takes over just before the move that failed, and will say what is wrong with it.
      this.#rewindTo(this.moveCount);
    }
  }

  #advance(move: T["move"]): PlayedMove<T> {
    const [seat = null, ...alongside] = this.game.rules.seating?.includes(move) ? [] : this.waitingFor;
    const before = this.snapshot;
    const steps = this.#actor.send(this.#referee.eventFor(move));
    if (steps.length === 0) throw chartRefused(move, this.snapshot.value);
    try {
      this.#checkPosition();
    } catch (error) {
      this.#actor.restore(before);
      throw error;
    }
    this.#history.push({ move, seat });
    this.#choseAlongside = alongside;
    if (this.moveCount % MOVES_PER_KEPT_SNAPSHOT === 0) this.#kept.push(this.snapshot);

    this.#lastHappenings = happeningsIn(this.game.words, steps);
    this.#lastMove = {
      move,
      seat,
      path: steps.map(({ transition }) => transition),
      ...this.#story(this.#lastHappenings),
    };
    return this.#lastMove;
  }

  #checkPosition(): void {
    checkPosition(this.game.rules, this.setup.options, this.snapshot, this.#isOver);
  }

  #story(all: readonly T["happening"][]): Story<T> {
    const happenings = seenBy(null, all);
    return {
      happenings,
      sentences: happenings.map((happening) => this.game.words.tell(happening, this.nameOf)),
    };
  }

  /** Counts from 0, and is -1 if there is none. */
  #moveToUndo(): number {
    const { seats } = this.setup;
    if (this.game.rules.undoable === false) return -1;
    if (!seats.includes(HUMAN)) return this.moveCount - 1;
    return this.#history.findLastIndex(({ seat }) => seat === null || seats[seat] === HUMAN);
  }

  #rewindTo(moveCount: number): void {
    // At least one move is replayed where there is one, which brings `lastMove` back too.
    const nearest = Math.floor(Math.max(moveCount - 1, 0) / MOVES_PER_KEPT_SNAPSHOT);
    const keptAt = nearest * MOVES_PER_KEPT_SNAPSHOT;
    const replayed = this.#history.splice(keptAt).slice(0, moveCount - keptAt);
    this.#kept.length = nearest + 1;
    this.#actor.restore(at(this.#kept, nearest));
    this.#lastMove = null;
    this.#lastHappenings = [];
    this.#choseAlongside = [];
    this.#forfeit = null;
    for (const { move } of replayed) this.#advance(move);
  }
}
