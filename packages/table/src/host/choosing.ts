import { ParlourError, type GameTypes, type Seat, type Session } from "@parlour/core";
import { admitEarly, NO_OFFER } from "@parlour/core/internal";
import type { GameState } from "../protocol/state.ts";

/** Seats that choose at the same time. The chart takes their choices in order, so this holds each early one until its turn. */
export class Choosing<T extends GameTypes> {
  readonly #held = new Map<Seat, T["move"]>();
  /** By viewer, what the last change showed before its last move. It has several if it let held choices through. */
  readonly #earlierNews = new Map<Seat | null, T["happening"][]>();

  /** The seats that have yet to answer. */
  waitingFor(session: Session<T>): Seat[] {
    return session.waitingFor.filter((seat) => !this.#held.has(seat));
  }

  heldFor(seat: Seat | null): T["move"] | null {
    return seat === null ? null : (this.#held.get(seat) ?? null);
  }

  /** Throws if the rules refuse the choice. */
  hold(session: Session<T>, seat: Seat, text: string): void {
    this.#held.set(seat, admitEarly(text, seat, session.game, session.snapshot));
  }

  /** Plays the move in hand, and then each held choice whose turn that brings. Throws if the rules refuse the first. */
  play(session: Session<T>, text: string): void {
    this.#playOne(session, text);
    this.#earlierNews.clear();
    for (let next = session.toMove; next !== null && this.#held.has(next); next = session.toMove) {
      const seen = [null, ...session.setup.seats.keys()].map(
        (viewer) => [viewer, session.happeningsFor(viewer).lastMove] as const,
      );
      if (!this.#release(session, next)) return;
      for (const [viewer, news] of seen)
        this.#earlierNews.set(viewer, [...(this.#earlierNews.get(viewer) ?? []), ...news]);
    }
  }

  /** For any change but a move. */
  reset(): void {
    this.#held.clear();
    this.#earlierNews.clear();
  }

  /** Brings a fresh state from the session up to date with what is held, and seals the others' choices. */
  amend(state: GameState<T>, { isLastMoveSealed }: Session<T>): GameState<T> {
    const { seat, waitingFor, lastMove, news } = state;
    if (this.#held.size === 0 && this.#earlierNews.size === 0 && !isLastMoveSealed) return state;
    const isSealed = isLastMoveSealed && lastMove?.seat !== seat;
    return Object.assign(state, this.heldFor(seat) !== null && NO_OFFER, {
      waitingFor: waitingFor.filter((other) => !this.#held.has(other)),
      lastMove: lastMove && isSealed ? { ...lastMove, move: "", path: [] } : lastMove,
      news: [...(this.#earlierNews.get(seat) ?? []), ...news],
    });
  }

  #playOne(session: Session<T>, text: string): void {
    session.play(text);
    if (!session.isLastMoveSealed) this.#held.clear();
  }

  /** In a game that breaks the contract, an earlier choice may have made this one illegal. The seat is then asked again. */
  #release(session: Session<T>, seat: Seat): boolean {
    const move = this.#held.get(seat) ?? "";
    this.#held.delete(seat);
    try {
      this.#playOne(session, move);
      return true;
    } catch (error) {
      if (error instanceof ParlourError && error.code === "illegal-move") return false;
      throw error;
    }
  }
}
