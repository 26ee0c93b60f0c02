const SLOTS = 16;

/** One array of the ring. Its link is private so that tools which walk a context don't go round for ever. */
class Link<Item> {
  readonly items = new Array<Item | undefined>(SLOTS).fill(undefined);
  #next: Link<Item> = this;

  get next(): Link<Item> {
    return this.#next;
  }

  spliceNewLink(): void {
    const link = new Link<Item>();
    link.#next = this.#next;
    this.#next = link;
  }
}

/**
 * A queue kept as a circular linked list of arrays. The back chases the front round the ring, reusing the arrays
 * that the front has left, so a queue of steady size allocates nothing.
 */
export class RingOfArrays<Item> {
  #front = new Link<Item>();
  #frontSlot = 0;
  #back = this.#front;
  /** The first free slot of the back link, which is `SLOTS` when it is full. */
  #backSlot = 0;
  #size = 0;

  constructor(items: readonly Item[] = []) {
    for (const item of items) this.insert(item);
  }

  get size(): number {
    return this.#size;
  }

  /** Adds an item at the back. */
  insert(item: Item): void {
    if (this.#backSlot === SLOTS) {
      if (this.#back.next === this.#front) this.#back.spliceNewLink();
      this.#back = this.#back.next;
      this.#backSlot = 0;
    }
    this.#back.items[this.#backSlot++] = item;
    this.#size++;
  }

  /** Takes the item at the front. */
  remove(): Item | undefined {
    if (this.#size === 0) return undefined;
    if (this.#frontSlot === SLOTS) {
      this.#front = this.#front.next;
      this.#frontSlot = 0;
    }
    const item = this.#front.items[this.#frontSlot];
    this.#front.items[this.#frontSlot++] = undefined;
    this.#size--;
    return item;
  }

  /** The item `index` places behind the front, which stays where it is. */
  retrieve(index: number): Item | undefined {
    if (index < 0 || index >= this.#size) return undefined;
    let link = this.#front;
    let slot = this.#frontSlot + index;
    for (; slot >= SLOTS; slot -= SLOTS) link = link.next;
    return link.items[slot];
  }

  /** Empties the queue, and returns what it held, front first. */
  removeAll(): Item[] {
    const items: Item[] = [];
    while (this.#size > 0) items.push(this.remove() as Item);
    return items;
  }

  /** Front first. */
  toArray(): Item[] {
    const items: Item[] = [];
    let link = this.#front;
    for (let slot = this.#frontSlot; items.length < this.#size; slot++) {
      if (slot === SLOTS) {
        link = link.next;
        slot = 0;
      }
      items.push(link.items[slot] as Item);
    }
    return items;
  }

  display(show: (item: Item) => string = String): string {
    return this.toArray()
      .map((item) => show(item))
      .join(" ");
  }

  toJSON(): Item[] {
    return this.toArray();
  }
}
