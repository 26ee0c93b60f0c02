import type { Direction } from "./direction.ts";
import { isSamePlace, nextPlace, type Place } from "./places.ts";

/** How a flight ends: off the board, round in circles, or on a mine, an obstacle or a pile. */
export type Landing = "lost" | "looped" | "disarmed" | "chipped" | "piled";

/** A stone in the air. Each square that it reaches may stop it or send it elsewhere. Otherwise it flies on. */
export class Stone {
  readonly #direction: Direction;
  #place: Place;
  #path: readonly Place[] = [];
  #passages: readonly { readonly from: Place; readonly to: Place }[] = [];
  #landing: Landing | null = null;

  constructor(from: Place, direction: Direction) {
    this.#place = from;
    this.#direction = direction;
  }

  get direction(): Direction {
    return this.#direction;
  }

  get place(): Place {
    return this.#place;
  }

  /** Every place that it has reached, in order. */
  get path(): readonly Place[] {
    return this.#path;
  }

  /** Those that it has come through, in order. */
  get passages(): readonly { readonly from: Place; readonly to: Place }[] {
    return this.#passages;
  }

  /** Null while it flies. */
  get landing(): Landing | null {
    return this.#landing;
  }

  /** Whether it has already gone through a passage where it now is. */
  get hasPassedHere(): boolean {
    return this.#passages.some(({ from }) => isSamePlace(from, this.#place));
  }

  flyOn(): void {
    this.#reach(nextPlace(this.#place, this.#direction));
  }

  passTo(destination: Place): void {
    this.#passages = [...this.#passages, { from: this.#place, to: destination }];
    this.#reach(destination);
  }

  land(landing: Landing): void {
    this.#landing = landing;
  }

  clone(): Stone {
    const copy = new Stone(this.#place, this.#direction);
    copy.#path = this.#path;
    copy.#passages = this.#passages;
    copy.#landing = this.#landing;
    return copy;
  }

  toJSON(): object {
    return { direction: this.#direction, place: this.#place, path: this.#path, landing: this.#landing };
  }

  #reach(place: Place): void {
    this.#place = place;
    this.#path = [...this.#path, place];
  }
}
