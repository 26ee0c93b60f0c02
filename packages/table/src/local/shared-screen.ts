import type { GameTypes, Seat } from "@parlour/core";
import type { TableHost } from "../host/host.ts";
import type { TableState } from "../protocol/state.ts";

/**
 * One screen that several people pass round. It shows the seat of whoever is to move, and otherwise what a spectator
 * sees. Where the two differ, a curtain comes first, so no game has to declare that it has private views.
 */
export class SharedScreen<T extends GameTypes> {
  readonly #host: TableHost<T>;
  /** For each person, what has happened in this round since they last had the screen. */
  readonly #missed: Map<Seat, T["happening"][]>;
  #at = -1;
  #round: number | undefined;
  #holder: Seat | null = null;
  #curtain: Seat | null = null;
  /** What the holder missed, until the next change. */
  #catchUp: T["happening"][] | null = null;

  constructor(host: TableHost<T>, people: readonly Seat[]) {
    this.#host = host;
    this.#missed = new Map(people.map((seat) => [seat, []]));
    this.follow();
  }

  get state(): TableState<T> {
    const state = this.#host.stateFor(this.#holder);
    const news = this.#catchUp ?? state.news;
    const isPrivate = this.#holder !== null && this.#isPrivate(this.#holder, news);
    return { ...state, news, curtain: this.#curtain, isPrivate };
  }

  /** Call whenever the host has a new state. */
  follow(): void {
    const { at, change, toMove } = this.#host.stateFor(null);
    if (at === this.#at) return;
    const beginsAfresh = change !== "move" || this.#host.round !== this.#round;
    [this.#at, this.#round] = [at, this.#host.round];
    for (const [seat, missed] of this.#missed) {
      if (beginsAfresh) missed.length = 0;
      missed.push(...this.#host.stateFor(seat).news);
    }
    const next = toMove !== null && this.#missed.has(toMove) ? toMove : null;
    const needsCurtain =
      next !== null && next !== this.#holder && this.#isPrivate(next, this.#missed.get(next) ?? []);
    this.#curtain = needsCurtain ? next : null;
    this.#passTo(needsCurtain ? null : next);
    this.#catchUp = null;
  }

  liftCurtain(): void {
    this.#catchUp = this.#passTo(this.#curtain);
    this.#curtain = null;
  }

  /** Gives what the new holder has missed. */
  #passTo(seat: Seat | null): T["happening"][] | null {
    this.#holder = seat;
    return seat === null ? null : (this.#missed.get(seat)?.splice(0) ?? null);
  }

  #isPrivate(seat: Seat, news: readonly T["happening"][]): boolean {
    const [own, anyones] = [this.#host.stateFor(seat), this.#host.stateFor(null)];
    // A choice that is made at the same time as others is a secret, whatever the views hold.
    if (own.waitingFor.length > 1 || own.askedAt < own.at) return true;
    const hasSecretNews = news.some(({ onlyFor }) => onlyFor !== undefined);
    return hasSecretNews || JSON.stringify(own.view) !== JSON.stringify(anyones.view);
  }
}
