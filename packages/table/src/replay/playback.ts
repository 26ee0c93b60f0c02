import { Match, replay, Session, type Game, type GameRecord, type GameTypes } from "@parlour/core";
import { addPoints } from "@parlour/core/internal";
import { gameStateFor } from "../host/game-state.ts";
import type { TableClient } from "../protocol/client.ts";
import { notPossible, type Reply } from "../protocol/commands.ts";
import { Listeners } from "../protocol/listeners.ts";
import type { Change, TableState } from "../protocol/state.ts";

/** How a match stood when one of its games began. */
export interface MatchSoFar {
  readonly games: number;
  readonly scores: readonly number[];
}

/** A spectator's window on a record, which can be wound to any of its moves. It begins at the end. */
export class Playback<T extends GameTypes = GameTypes> implements TableClient<T> {
  readonly game: Game<T>;
  /** The whole game, wherever it is wound to. */
  readonly record: GameRecord<T>;
  /** A step for each move, and one for a forfeit. */
  readonly length: number;
  readonly #soFar: MatchSoFar;
  readonly #listeners = new Listeners();
  #session: Session<T>;
  #position: number;
  #at = 0;
  #change: Change = "start";

  /** Throws whatever is wrong with the record. */
  constructor(game: Game<T>, record: unknown, soFar: MatchSoFar = { games: 0, scores: [] }) {
    this.game = game;
    this.#session = replay(game, record);
    this.record = this.#session.record;
    this.#position = this.length = this.record.moves.length + (this.record.forfeit ? 1 : 0);
    this.#soFar = soFar;
  }

  /** How many steps have been taken. */
  get position(): number {
    return this.#position;
  }

  get state(): TableState<T> {
    const game = gameStateFor(this.#session, null);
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

  /** One step on is a move like any other, and so is seen to happen. Anything else is a fresh start. */
  windTo(wanted: number): void {
    const position = Math.max(0, Math.min(Math.trunc(wanted) || 0, this.length));
    if (position === this.#position) return;
    const { moves, forfeit } = this.record;
    const isOneStep = position === this.#position + 1;
    const move = moves[this.#position];
    if (!isOneStep) this.#session = new Session(this.game, this.#session.setup, moves.slice(0, position));
    else if (move !== undefined) this.#session.play(move);
    if (forfeit && position > moves.length) this.#session.forfeit(forfeit.seat, forfeit.why);

    this.#change = !isOneStep ? "start" : position > moves.length ? "forfeit" : "move";
    this.#position = position;
    this.#at++;
    this.#listeners.notify();
  }
}
