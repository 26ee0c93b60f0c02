import type { Strategy } from "@parlour/bots";
import { SessionBots, type Hint } from "@parlour/bots/internal/seats";
import { HUMAN, Match, type GameTypes, type Seat, type Session, type Story } from "@parlour/core";
import { breathe } from "../dom/breathe.ts";
import type { GameOverDetail } from "../dom/events.ts";
import type { Scene } from "../frame/scene.ts";
import type { Settings } from "./settings.ts";

type Seating<T extends GameTypes> = Pick<Settings<T>, "roster" | "bot" | "isReadOnly">;

/** A match and who sits at it, as the people in front of one screen see it. */
export class Table<T extends GameTypes> {
  readonly match: Match<T>;
  /** Advice on the move in hand, once a person has asked for it. */
  hint: Hint<T> | null = null;
  #seating: Seating<T>;
  #strategies: (Strategy<T> | null)[];
  #bots: SessionBots<T>;

  constructor(session: Session<T>, seating: Seating<T>) {
    this.match = new Match(session);
    this.#seating = seating;
    this.#strategies = this.#strategiesSeated();
    this.#bots = this.#wakeBots();
  }

  get session(): Session<T> {
    return this.match.session;
  }

  get bots(): SessionBots<T> {
    return this.#bots;
  }

  /** Whether the table is only on show, with nobody sitting at it. */
  get isReadOnly(): boolean {
    return this.#seating.isReadOnly;
  }

  get people(): Seat[] {
    return this.session.setup.seats.flatMap((who, seat) => (who === HUMAN && !this.isReadOnly ? seat : []));
  }

  /** The view of the only person, or of the one to move. Otherwise a spectator's. */
  get view(): T["view"] {
    const { people, session } = this;
    return session.view(people.find((seat) => people.length === 1 || seat === session.toMove));
  }

  get scene(): Scene<T> {
    const { moves, toMove, outcome, opening, nameOf } = this.session;
    return {
      view: this.view,
      moves: this.isReadOnly || this.#bots.isToMove ? [] : moves,
      hinted: this.hint?.move ?? null,
      scores: this.match.scores,
      toMove,
      outcome,
      opening,
      nameOf,
    };
  }

  get hintText(): string | null {
    return this.hint && `Hint: ${this.hint.move}. ${this.hint.reason}`;
  }

  /** The match as a file holds it: a record to a line. */
  get text(): string {
    return this.match.records.map((record) => `${JSON.stringify(record)}\n`).join("");
  }

  get ending(): GameOverDetail | null {
    const { session } = this;
    return session.outcome && { outcome: session.outcome, record: session.record };
  }

  /** What happened last. */
  get story(): Story<T> {
    return this.session.lastMove ?? this.session.opening;
  }

  /** How the game stands, in a sentence: its verdict, or whose decision it waits for. */
  get standing(): string {
    const { verdict, toMove, nameOf, setup } = this.session;
    return verdict ?? (toMove === null || setup.seats.length === 1 ? "" : `${nameOf(toMove)} to move.`);
  }

  /** Whether the game can go on without a person. */
  get canGoOn(): boolean {
    const { outcome, toMove } = this.session;
    return !outcome && !this.isReadOnly && (toMove === null || this.#bots.isToMove);
  }

  /** Begins the next game, or takes up a `stored` one in its place. */
  nextGame(stored?: Session<T>): void {
    this.match.next(stored);
    this.#strategies = this.#strategiesSeated();
    this.#bots = this.#wakeBots();
  }

  /** Takes up new strategies under the same names. If there are none, bots keep what they remember. */
  reseat(seating: Seating<T>): void {
    this.#seating = seating;
    const strategies = this.#strategiesSeated();
    if (strategies.every((strategy, seat) => strategy === this.#strategies[seat])) return;
    this.#strategies = strategies;
    this.#bots = this.#wakeBots();
  }

  #wakeBots(): SessionBots<T> {
    return new SessionBots(this.session, this.#strategies, { breathe });
  }

  /** A record may name a bot that this page doesn't have, so the page's own bot stands in. */
  #strategiesSeated(): (Strategy<T> | null)[] {
    const { roster, bot, isReadOnly } = this.#seating;
    return this.session.setup.seats.map((who) =>
      who === HUMAN || isReadOnly ? null : (roster.find(({ name }) => name === who) ?? bot),
    );
  }
}
