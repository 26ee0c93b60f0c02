import type { Seat, Session } from "@parlour/core";
import type { Entry } from "./entries.ts";

/** Counts the changes of a table's games, and knows since when the move in hand has been awaited. */
export class Turns {
  /** The earliest `at` that a move may answer. Someone's coming or going doesn't move it, unless that passed the turn on. */
  askedAt = 0;
  /** In milliseconds since 1970. */
  began = 0;
  /** The entry behind each change, by the `at` that it came after. */
  readonly #changes: Entry[] = [];
  /** Each seat's last move, and the span of `at` that it may have answered. */
  readonly #lastMoves = new Map<
    Seat,
    { readonly move: string; readonly from: number; readonly to: number }
  >();
  /** The `at` from which each seat has had its present holder. */
  readonly #heldSince = new Map<Seat, number>();

  get at(): number {
    return this.#changes.length;
  }

  add(entry: Entry): void {
    this.#changes.push(entry);
  }

  /** Asks for a move afresh, with the whole of the clock. */
  begin(time: number): void {
    this.askedAt = this.at;
    this.began = time;
  }

  /** Call before the change is added. */
  noteMove(seat: Seat, move: string): void {
    this.#lastMoves.set(seat, { move, from: this.askedAt, to: this.at });
  }

  /** Otherwise a seat's new holder could learn its secret moves, by trying which one is taken as sent again. */
  forgetMovesOf(seat: Seat): void {
    this.#lastMoves.delete(seat);
    this.#heldSince.set(seat, this.at);
  }

  /** Whether this seat has already answered `at` with this move. */
  isRepeat(seat: Seat, move: string, at: number): boolean {
    if (at < (this.#heldSince.get(seat) ?? 0)) return false;
    const [last, entry] = [this.#lastMoves.get(seat), this.#changes[at]];
    if (last?.move === move && at >= last.from && at <= last.to) return true;
    return entry?.type === "move" && entry.seat === seat && entry.move === move;
  }

  /** The entry that came after `at`, if one has. */
  after(at: number): Entry | undefined {
    return this.#changes[at];
  }
}

/** Text that changes whenever the table comes to wait for something else. */
export function whatIsAwaited(session: Session | null): string {
  return session ? `${String(session.toMove)} ${session.snapshot.value} ${session.moves.length > 0}` : "";
}
