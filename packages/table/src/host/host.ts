import type { Breathe, Strategy } from "@parlour/bots";
import { hintFor, type Decision, type Hint } from "@parlour/bots/internal";
import {
  at,
  ParlourError,
  Session,
  type Game,
  type GameRecord,
  type GameTypes,
  type Match,
  type Seat,
} from "@parlour/core";
import { notPossible, notYourTurn, STALE, type Command, type Reply } from "../protocol/commands.ts";
import { Listeners } from "../protocol/listeners.ts";
import type { Change, TableState } from "../protocol/state.ts";
import { problemIn } from "../protocol/table-error.ts";
import { BotSeats } from "./bot-seats.ts";
import type { SeatBots } from "./bots.ts";
import { Choosing } from "./choosing.ts";
import { gameStateFor } from "./game-state.ts";
import type { MatchStore } from "./match-store.ts";

export interface HostSettings<T extends GameTypes = GameTypes> {
  readonly bots: SeatBots<T>;
  /** The bot that gives the hints. Default: there are none. */
  readonly adviser?: Strategy<T> | null;
  readonly store?: MatchStore<T>;
  /** Bounds each game without people, which nobody might be there to stop. Default: no bound. */
  readonly maxDecisions?: number;
  /** Gives each rematch a seed of its own. Default: it derives from the first game's. */
  readonly freshSeed?: () => string;
  /** Awaited now and then during a long search. It changes no choice. */
  readonly breathe?: Breathe;
}

/**
 * Runs a match. It alone holds the game's secrets, and everything that changes the game goes through it. It has no
 * clock: whoever runs it says when a bot moves, with `askBot` and `play`.
 */
export class TableHost<T extends GameTypes = GameTypes> {
  readonly #match: Match<T>;
  readonly #settings: HostSettings<T>;
  readonly #listeners = new Listeners();
  readonly #bots: BotSeats<T>;
  readonly #choosing = new Choosing<T>();
  #decisions = 0;
  #at = 0;
  #askedAt = 0;
  #change: Change = "start";
  /** For the position in hand. */
  readonly #hints = new Map<Seat, Hint<T> | null>();

  constructor(match: Match<T>, settings: HostSettings<T>) {
    this.#match = match;
    this.#settings = settings;
    this.#bots = new BotSeats(match, (seat) => this.stateFor(seat), settings.breathe);
    this.#bots.replace(settings.bots);
  }

  /** The game in hand. */
  get record(): GameRecord<T> {
    return this.#match.session.record;
  }

  /** The seats that have a decision to make, and have yet to make it. */
  get waitingFor(): Seat[] {
    return this.#choosing.waitingFor(this.#match.session);
  }

  /** The earliest `at` that a move may answer. */
  get askedAt(): number {
    return this.#askedAt;
  }

  /** In a game of many rounds, the one in play or just finished. */
  get round(): number | undefined {
    const { game, snapshot } = this.#match.session;
    return game.rules.round?.(snapshot);
  }

  /** Between rounds, the milliseconds that the game gives people to see how the last one ended. Otherwise 0. */
  get timeToSeeResult(): number {
    const { game, snapshot, toMove, moveCount } = this.#match.session;
    return toMove === null && moveCount > 0 ? (game.rules.seating?.pause(snapshot) ?? 0) : 0;
  }

  /** What `seat` may know, or a spectator for null. */
  stateFor(seat: Seat | null): TableState<T> {
    const { session, gameNumber, scores } = this.#match;
    const game = this.#choosing.amend(gameStateFor(session, seat), session);
    const isDeciding = seat !== null && game.waitingFor.includes(seat);
    return {
      at: this.#at,
      askedAt: this.#askedAt,
      heldChoice: this.#choosing.heldFor(seat),
      change: this.#change,
      status: session.outcome ? "over" : this.#isCutOff ? "cut-off" : "playing",
      gameNumber,
      scores,
      playOut: "off",
      goesOn: this.#botToMove !== null,
      can: {
        ...(session.game.rules.undoable !== false && { undo: session.canUndo }),
        ...(this.#settings.adviser && { hint: isDeciding }),
      },
      hint: isDeciding ? (this.#hints.get(seat) ?? null) : null,
      curtain: null,
      isPrivate: false,
      // Last, because V8 is very slow to add fields after a spread.
      ...game,
    };
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  /** Takes other bots for the same seats. If they are the same ones, they keep what they remember, and it gives false. */
  replaceBots(bots: SeatBots<T>): boolean {
    return this.#bots.replace(bots);
  }

  /** Carries out a command from `seat`, or from no seat in particular for null. */
  send(seat: Seat | null, command: Command): Reply | Promise<Reply> {
    const { session } = this.#match;
    const earliest = command.type === "move" ? this.#askedAt : this.#at;
    if (!(command.at >= earliest && command.at <= this.#at)) return STALE;
    switch (command.type) {
      case "move":
        return this.#move(seat, command.move);
      case "hint":
        return this.#advise(seat);
      case "undo":
        if (session.game.rules.undoable === false) return notPossible("noUndo");
        return session.undo() ? this.#commit("undo") : notPossible("nothingToUndo");
      case "redo":
        return session.redo() ? this.#commit("redo") : notPossible("nothingToRedo");
      case "rematch":
        this.#match.next(this.#freshGame());
        this.#decisions = 0;
        this.#bots.beginGame();
        return this.#commit("start");
      default:
        // The rest are a client's own affair.
        return STALE;
    }
  }

  /** What the bot to move would do. Undefined if none is to move, or if the position or the bot changes while it thinks. */
  askBot(): Promise<Decision<T> | undefined> {
    const seat = this.#botToMove;
    return seat === null ? Promise.resolve(undefined) : this.#bots.ask(seat);
  }

  /** Makes a move or a forfeit on the table's own authority. Throws if the rules refuse it. */
  play(decision: Decision<T>): void {
    const { session } = this.#match;
    const { toMove } = session;
    if (typeof decision === "string") this.#choosing.play(session, decision);
    else session.forfeit(decision.seat, decision.why);
    if (toMove !== null) this.#decisions++;
    this.#commit(typeof decision === "string" ? "move" : "forfeit");
  }

  get #isCutOff(): boolean {
    const { maxDecisions = Infinity } = this.#settings;
    return this.#decisions >= maxDecisions && this.#match.session.toMove !== null && this.#bots.areAllBots;
  }

  get #botToMove(): Seat | null {
    const { toMove } = this.#match.session;
    return toMove !== null && !this.#isCutOff && this.#bots.has(toMove) ? toMove : null;
  }

  #freshGame(): Session<T> | undefined {
    const [{ game, setup }, seed] = [this.#match.session, this.#settings.freshSeed?.()];
    return seed === undefined ? undefined : new Session(game, { ...setup, seed });
  }

  #move(seat: Seat | null, move: string): Reply {
    const { session } = this.#match;
    const { toMove } = session;
    if (this.#choosing.heldFor(seat) !== null) return notPossible("alreadyChosen");
    const isEarly = seat !== null && seat !== toMove && this.waitingFor.includes(seat);
    if (toMove !== null && toMove !== seat && !isEarly)
      return notYourTurn(at(this.stateFor(null).seats, toMove));
    if (isTablesOwn(session.game, move)) return notPossible("tablesOwnMove");
    try {
      if (isEarly) this.#choosing.hold(session, seat, move);
      else this.#choosing.play(session, move);
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      return problemIn(error);
    }
    if (!isEarly) return this.#commit("move");
    this.#listeners.notify();
    return null;
  }

  async #advise(seat: Seat | null): Promise<Reply> {
    const [{ session }, { adviser, breathe }, askedAt] = [this.#match, this.#settings, this.#askedAt];
    if (seat === null || !this.waitingFor.includes(seat)) return notPossible("nothingToDecide");
    if (!adviser) return notPossible("noAdviser");
    const hint = await hintFor(session, adviser, breathe, seat);
    if (askedAt !== this.#askedAt) return STALE;
    this.#hints.set(seat, hint);
    this.#listeners.notify();
    return null;
  }

  #commit(change: Change): null {
    this.#at++;
    this.#change = change;
    if (change !== "move") this.#choosing.reset();
    if (change !== "move" || !this.#match.session.isLastMoveSealed) {
      this.#askedAt = this.#at;
      this.#hints.clear();
    }
    this.#settings.store?.save(this.#match);
    this.#bots.follow();
    this.#listeners.notify();
    return null;
  }
}

/** Whether a move, in any spelling, is one by which the table seats and unseats people. */
function isTablesOwn(game: Game, text: string): boolean {
  try {
    return game.rules.seating?.includes(game.readMove(text)) ?? false;
  } catch {
    // The rules will say what is wrong with it.
    return false;
  }
}
