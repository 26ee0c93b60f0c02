import type { Seat } from "@parlour/core";

/** An instance of something for each seat. One is made at once, for whichever seat asks first, and the rest when needed. */
export class PerSeat<Instance> {
  readonly first: Instance;
  readonly #make: (copy: number) => Instance;
  readonly #bySeat = new Map<Seat, Instance>();

  /** `make` is told which copy it is making, from 0. */
  constructor(make: (copy: number) => Instance) {
    this.#make = make;
    this.first = make(0);
  }

  of(seat: Seat): Instance {
    const copies = this.#bySeat.size;
    const instance = this.#bySeat.get(seat) ?? (copies === 0 ? this.first : this.#make(copies));
    this.#bySeat.set(seat, instance);
    return instance;
  }
}
