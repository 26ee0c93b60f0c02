import { Match, replay, Session, type Game, type GameRecord, type GameTypes, type Seat } from "@parlour/core";
import { addPoints, endingOf, type Ending } from "@parlour/core/internal";
import { gameStateFor } from "../host/game-state.ts";
import type { TableClient } from "../protocol/client.ts";
import { notPossible, type Reply } from "../protocol/commands.ts";
import { Listeners } from "../protocol/listeners.ts";
import type { Change, TableState } from "../protocol/state.ts";
import { roundsIn, type Round } from "./rounds.ts";

/** How a match stood when one of its games began. */
export interface MatchSoFar {
  readonly games: number;
  readonly scores: readonly number[];
}

/** A window on a record, which can be wound to any of its moves. It begins at the end, and as a spectator's. */
export class Playback<T extends GameTypes = GameTypes> implements TableClient<T> {
  readonly game: Game<T>;
  /** The whole game, wherever it is wound to. */
  readonly record: GameRecord<T>;
  /** How the game ended, wherever it is wound to. */
  readonly ending: Ending<T>;
  /** A step for each move, and one for a forfeit. */
  readonly length: number;
  readonly #soFar: MatchSoFar;
  readonly #listeners = new Listeners();
  /** Made when it is first needed, since a file may have thousands of games that nobody looks into. */
  #session: Session<T> | undefined;
  #position: number;
  #seat: Seat | null = null;
  #rounds: Round<T>[] | undefined;
  #at = 0;
  #change: Change = "start";

  /** Throws whatever is wrong with the record. */
  constructor(game: Game<T>, record: unknown, soFar: MatchSoFar = { games: 0, scores: [] }) {
    this.game = game;
    this.ending = endingOf(game, record);
    this.record = this.ending.record;
    this.#position = this.length = this.record.moves.length + (this.record.forfeit ? 1 : 0);
    this.#soFar = soFar;
  }

  /** How many steps have been taken. */
  get position(): number {
    return this.#position;
  }

  /** Whose eyes the game is seen through: null for a spectator's. */
  get seat(): Seat | null {
    return this.#seat;
  }

  get rounds(): readonly Round<T>[] {
    return (this.#rounds ??= roundsIn(this.game, this.record, this.#seat));
  }

  /** Where the next round begins. After the last, the end. */
  get nextRound(): number {
    return this.rounds.find(({ firstMove }) => firstMove > this.#position)?.firstMove ?? this.length;
  }

  /** Where this round began, or from its first move, the one before. */
  get previousRound(): number {
    return this.rounds.findLast(({ firstMove }) => firstMove < this.#position)?.firstMove ?? 0;
  }

  get state(): TableState<T> {
    this.#session ??= replay(this.game, this.record);
    const game = gameStateFor(this.#session, this.#seat);
    return {
      ...game,
      moves: [],
      at: this.#at,
      askedAt: this.#at,
      heldChoice: null,
      change: this.#change,
      status: game.outcome ? "over" : "playing",
      gameNumber: this.#soFar.games + 1,
      scores: new Match(this.#session).scores.map((points, seat) =>
        addPoints(points, this.#soFar.scores[seat] ?? 0),
      ),
      playOut: "off",
      goesOn: false,
      can: {},
      hint: null,
      curtain: null,
      isPrivate: false,
    };
  }

  subscribe(listener: () => void): () => void {
    return this.#listeners.add(listener);
  }

  send(): Reply {
    return notPossible("onlyWatched");
  }

  /** The seat of that name, in any case, or else of that number, counting from 1. */
  seatCalled(who: string): Seat | null {
    const { names } = this.record;
    const loosely = (name: string): string => name.normalize().trim().toLowerCase();
    const candidates = [
      names.indexOf(who),
      names.map(loosely).indexOf(loosely(who)),
      /^\s*\d+\s*$/.test(who) ? Number(who) - 1 : -1,
    ];
    return candidates.find((seat) => seat >= 0 && seat < names.length) ?? null;
  }

  watchAs(seat: Seat | null): void {
    if (seat === this.#seat) return;
    [this.#seat, this.#rounds, this.#change] = [seat, undefined, "start"];
    this.#at++;
    this.#listeners.notify();
  }

  /** One step on is a move like any other, and so is seen to happen. Anything else is a fresh start. */
  windTo(wanted: number): void {
    const position = Math.max(0, Math.min(Math.trunc(wanted) || 0, this.length));
    if (position === this.#position) return;
    const { moves, forfeit } = this.record;
    const isOneStep = position === this.#position + 1;
    const move = moves[this.#position];
    if (!isOneStep || !this.#session)
      this.#session = new Session(this.game, this.ending.setup, moves.slice(0, position));
    else if (move !== undefined) this.#session.play(move);
    if (forfeit && position > moves.length) this.#session.forfeit(forfeit.seat, forfeit.why);

    this.#change = !isOneStep ? "start" : position > moves.length ? "forfeit" : "move";
    this.#position = position;
    this.#at++;
    this.#listeners.notify();
  }
}
