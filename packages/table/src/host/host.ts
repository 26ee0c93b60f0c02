import type { Breathe } from "@parlour/bots";
import { hintFor, type Decision, type Hint } from "@parlour/bots/internal/seats";
import { ParlourError, type GameRecord, type GameTypes, type Match, type Seat } from "@parlour/core";
import { STALE, tableRefusal, type Command, type Refusal, type Reply } from "../protocol/commands.ts";
import { Listeners } from "../protocol/listeners.ts";
import type { Change, TableState } from "../protocol/state.ts";
import { AutoPlayer } from "./auto-player.ts";
import { gameStateFor } from "./game-state.ts";
import type { MatchRecords } from "./matches.ts";
import type { Seating } from "./seating.ts";

/** The host has no time of its own. A frontend sets its pace through this. */
export interface Clock {
  /**
   * Calls `move` when the table's own next move is due, unless the function that it returns is called first. Without it,
   * each of those moves waits for a `go-on`.
   */
  schedule?(move: () => Promise<unknown>): () => void;
  /** Awaited now and then during a long search. It changes no choice. */
  readonly breathe: Breathe;
}

export interface HostSettings<T extends GameTypes = GameTypes> {
  readonly seating: Seating<T>;
  /** Is given the match after every change to it, before any client hears of that. */
  readonly storage?: { keep(match: MatchRecords<T>): void };
  /** Bounds each game without people. Default: no bound. */
  readonly maxDecisions?: number;
}

/** Runs a match. It alone holds the game's secrets, and everything that changes the game goes through it. */
export class TableHost<T extends GameTypes = GameTypes> {
  readonly #match: Match<T>;
  readonly #listeners = new Listeners();
  #settings: HostSettings<T>;
  #autoPlayer: AutoPlayer<T>;
  #clock: Clock | null = null;
  #cancelPlan: (() => void) | undefined;
  #at = 0;
  #change: Change = "start";
  // Both are for the position in hand. A bot is asked about it once, however often its move is put off.
  #hint: Hint<T> | null = null;
  #decision: Promise<Decision<T> | undefined> | undefined;

  constructor(match: Match<T>, settings: HostSettings<T>) {
    this.#match = match;
    this.#settings = settings;
    this.#autoPlayer = this.#newAutoPlayer();
  }

  get record(): GameRecord<T> {
    return this.#match.session.record;
  }

  /** What `seat` may know, or a spectator for null. */
  stateFor(seat: Seat | null): TableState<T> {
    const { session, gameNumber, scores } = this.#match;
    const { playOut, isToMove, isCutOff } = this.#autoPlayer;
    const isDeciding = seat !== null && seat === session.toMove;
    // In V8, adding to a spread copy takes longer than making the whole state.
    return Object.assign(gameStateFor(session, seat), {
      at: this.#at,
      change: this.#change,
      status: session.outcome ? "over" : isCutOff ? "cut-off" : "playing",
      gameNumber,
      scores,
      playOut,
      goesOn: isToMove,
      can: {
        ...(session.game.rules.undoable !== false && { undo: session.canUndo }),
        ...(this.#settings.seating.adviser && { hint: isDeciding }),
      },
      hint: isDeciding ? this.#hint : null,
      curtain: null,
      isPrivate: false,
    } as const);
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Lets the table make its own moves at a clock's pace. With null, or until this is called, it makes none. */
  runBy(clock: Clock | null): void {
    this.#clock = clock;
    this.#plan();
  }

  /** Takes other bots for the same seats. If they are the same ones, they keep what they remember. */
  reseat(seating: Seating<T>): void {
    const isSame = seating.bots.every((bot, seat) => bot === this.#settings.seating.bots[seat]);
    this.#settings = { ...this.#settings, seating };
    if (isSame) return;
    this.#autoPlayer = Object.assign(this.#newAutoPlayer(), { playOut: this.#autoPlayer.playOut });
    this.#decision = undefined;
    this.#plan();
  }

  /** Carries out a command from `seat`, or from no seat in particular for null. */
  send(seat: Seat | null, command: Command): Reply | Promise<Reply> {
    const { session } = this.#match;
    if (command.at !== this.#at) return STALE;
    switch (command.type) {
      case "move":
        return this.#move(seat, command.move);
      case "hint":
        return this.#advise(seat);
      case "undo":
        if (session.game.rules.undoable === false) return tableRefusal("not-possible", "noUndo");
        if (!session.undo()) return tableRefusal("not-possible", "nothingToUndo");
        this.#autoPlayer.playOut = "off";
        return this.#commit("undo");
      case "redo":
        return session.redo() ? this.#commit("redo") : tableRefusal("not-possible", "nothingToRedo");
      case "rematch":
        this.#match.next();
        this.#autoPlayer = this.#newAutoPlayer();
        return this.#commit("start");
      case "play-out":
        this.#autoPlayer.playOut = command.playOut;
        return this.#publish();
      case "go-on":
        return this.#autoPlayer.isToMove ? this.#moveByItself() : STALE;
      case "lift-curtain":
        return STALE;
    }
  }

  /** What the table would do by itself here. Only while it `goesOn`. */
  decide(): Promise<Decision<T> | undefined> {
    return (this.#decision ??= this.#autoPlayer.decide());
  }

  /** Makes a move or a forfeit on the table's own authority. Throws if the rules refuse it. */
  impose(decision: Decision<T>): void {
    const { session } = this.#match;
    if (typeof decision === "string") this.#autoPlayer.follow(session.play(decision));
    else session.forfeit(decision.seat, decision.why);
    this.#commit(typeof decision === "string" ? "move" : "forfeit");
  }

  #move(seat: Seat | null, move: string): Reply {
    const { session } = this.#match;
    const { toMove, nameOf } = session;
    if (toMove !== null && toMove !== seat)
      return tableRefusal("not-your-turn", "notYourTurn", nameOf(toMove));
    try {
      this.#autoPlayer.follow(session.play(move));
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      const { code, message, phrase } = error as Refusal;
      return { code, message, phrase };
    }
    return this.#commit("move");
  }

  async #advise(seat: Seat | null): Promise<Reply> {
    const [{ session }, { adviser }, at] = [this.#match, this.#settings.seating, this.#at];
    if (seat === null || seat !== session.toMove) return tableRefusal("not-possible", "nothingToDecide");
    if (!adviser) return tableRefusal("not-possible", "noAdviser");
    const hint = await hintFor(session, adviser, this.#breathe);
    if (at !== this.#at) return STALE;
    this.#hint = hint;
    this.#listeners.notify();
    return null;
  }

  readonly #moveByItself = async (): Promise<Reply> => {
    const asked = this.decide();
    const decision = await asked;
    // A change of position, or of bots, has dropped the question.
    if (decision === undefined || asked !== this.#decision || !this.#clock || !this.#autoPlayer.isToMove)
      return STALE;
    this.impose(decision);
    return null;
  };

  #commit(change: Change): null {
    this.#at++;
    this.#change = change;
    this.#hint = null;
    this.#decision = undefined;
    this.#settings.storage?.keep(this.#match);
    return this.#publish();
  }

  #publish(): null {
    this.#plan();
    this.#listeners.notify();
    return null;
  }

  #plan(): void {
    this.#cancelPlan?.();
    this.#cancelPlan = this.#autoPlayer.isToMove ? this.#clock?.schedule?.(this.#moveByItself) : undefined;
  }

  #newAutoPlayer(): AutoPlayer<T> {
    const { seating, maxDecisions = Infinity } = this.#settings;
    return new AutoPlayer(this.#match.session, seating.bots, this.#breathe, maxDecisions);
  }

  readonly #breathe = async (): Promise<void> => this.#clock?.breathe();
}
