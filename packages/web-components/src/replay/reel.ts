import { readRecord, replay, type GameRecord } from "@parlour/core";
import { fire } from "../dom/events.ts";
import type { GameElement } from "../element/game-element.ts";
import { newElementOf } from "../element/new-element.ts";

/** A checked record, wound to any of its moves on a read-only element of its game. */
export class Reel {
  readonly record: GameRecord;
  readonly element: GameElement;
  #position = 0;

  /** Throws whatever is wrong with the record. */
  constructor(data: unknown) {
    this.element = newElementOf(readRecord(data).game);
    this.record = replay(this.element.game, data).record;
    this.element.readOnly = true;
    this.element.setAttribute("exportparts", "frame, table, headline, status, rules");
    this.#jumpTo(0);
  }

  /** How many steps have been taken. */
  get position(): number {
    return this.#position;
  }

  /** A step for each move, and one for a forfeit. */
  get length(): number {
    return this.record.moves.length + (this.record.forfeit ? 1 : 0);
  }

  /** One move on is played, so that it is seen to happen. Anything else is a jump. */
  windTo(wanted: number): void {
    const position = Math.max(0, Math.min(Math.trunc(wanted) || 0, this.length));
    const move = this.record.moves[this.#position];
    const isOneStep = position === this.#position + 1;
    if (isOneStep && move !== undefined) this.element.play(move);
    else if (position !== this.#position) this.#jumpTo(position);
    this.#position = position;
    // A forfeit is no move that the element could play, and tell of itself.
    const { outcome } = this.element;
    if (isOneStep && move === undefined && outcome)
      fire(this.element, "game-over", { outcome, record: this.record });
  }

  #jumpTo(position: number): void {
    const { moves, forfeit } = this.record;
    this.element.record = {
      ...this.record,
      moves: moves.slice(0, position),
      forfeit: position > moves.length ? forfeit : undefined,
    };
  }
}
