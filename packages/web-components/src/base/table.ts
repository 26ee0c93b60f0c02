import { SessionBots, type Strategy } from "@parlour/bots";
import { HUMAN, Match, type GameTypes, type Seat, type Session, type Story } from "@parlour/core";
import type { GameOverDetail } from "./events.ts";
import type { Scene } from "./scene.ts";
import type { Settings } from "./settings.ts";

type BotSettings<T extends GameTypes> = Pick<Settings<T>, "roster" | "bot">;

/** A match and who sits at it, as the people in front of one screen see it. */
export class Table<T extends GameTypes> {
  readonly match: Match<T>;
  #strategies: (Strategy<T> | null)[];
  #bots: SessionBots<T>;

  constructor(session: Session<T>, bots: BotSettings<T>) {
    this.match = new Match(session);
    this.#strategies = this.#strategiesFrom(bots);
    this.#bots = new SessionBots(session, this.#strategies);
  }

  get session(): Session<T> {
    return this.match.session;
  }

  get bots(): SessionBots<T> {
    return this.#bots;
  }

  get people(): Seat[] {
    return this.session.setup.seats.flatMap((who, seat) => (who === HUMAN ? seat : []));
  }

  /** The view of the only person, or of the one to move. Otherwise a spectator's. */
  get view(): T["view"] {
    const { people, session } = this;
    return session.view(people.find((seat) => people.length === 1 || seat === session.toMove));
  }

  get scene(): Scene<T> {
    const { moves, toMove, outcome, opening, nameOf } = this.session;
    const {
      view,
      match: { scores },
    } = this;
    return { view, moves: this.#bots.isToMove ? [] : moves, toMove, outcome, scores, opening, nameOf };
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
    const { verdict, toMove, nameOf } = this.session;
    return verdict ?? (toMove === null ? "" : `${nameOf(toMove)} to move.`);
  }

  /** Whether the game can go on without a person. */
  get canGoOn(): boolean {
    const { outcome, toMove } = this.session;
    return !outcome && (toMove === null || this.#bots.isToMove);
  }

  nextGame(): void {
    this.#bots = new SessionBots(this.match.next(), this.#strategies);
  }

  /** Takes up new strategies under the same names. If there are none, bots keep what they remember. */
  reseat(bots: BotSettings<T>): void {
    const strategies = this.#strategiesFrom(bots);
    if (strategies.every((strategy, seat) => strategy === this.#strategies[seat])) return;
    this.#strategies = strategies;
    this.#bots = new SessionBots(this.session, strategies);
  }

  /** A record may name a bot that this page doesn't have, so the page's own bot stands in. */
  #strategiesFrom({ roster, bot }: BotSettings<T>): (Strategy<T> | null)[] {
    return this.session.setup.seats.map((who) =>
      who === HUMAN ? null : (roster.find(({ name }) => name === who) ?? bot),
    );
  }
}
