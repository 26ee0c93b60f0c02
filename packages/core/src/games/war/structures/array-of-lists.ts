import { at } from "../../../authoring.ts";

/** A node never changes, so copies of the array share their lists. */
interface ListNode<Item> {
  readonly item: Item;
  readonly older: ListNode<Item> | null;
}

/** A fixed number of singly linked lists, each reached at its newest item. */
export class ArrayOfLists<Item> {
  #heads: (ListNode<Item> | null)[] = [];
  #size = 0;

  constructor(listCount: number) {
    while (this.#heads.length < listCount) this.#heads.push(null);
  }

  insert(list: number, item: Item): void {
    this.#heads[list] = { item, older: this.#head(list) };
    this.#size++;
  }

  /** The newest item of a list, which stays where it is. */
  retrieve(list: number): Item | undefined {
    const head = this.#head(list);
    return head === null ? undefined : head.item;
  }

  /** Takes the newest item of a list. */
  remove(list: number): Item | undefined {
    const head = this.#head(list);
    if (head === null) return undefined;
    this.#heads[list] = head.older;
    this.#size--;
    return head.item;
  }

  removeAll(): void {
    for (let list = 0; list < this.#heads.length; list++) this.#heads[list] = null;
    this.#size = 0;
  }

  some(list: number, test: (item: Item) => boolean): boolean {
    for (let node = this.#head(list); node !== null; node = node.older) if (test(node.item)) return true;
    return false;
  }

  /** One list, oldest first. */
  toArray(list: number): Item[] {
    const items: Item[] = [];
    for (let node = this.#head(list); node !== null; node = node.older) items.push(node.item);
    return items.reverse();
  }

  /** A part of every item: each list oldest first, going round from `firstList`. */
  gather<Part>(firstList: number, partOf: (item: Item) => Part): Part[] {
    const parts = new Array<Part>(this.#size);
    // Lists are reached at their newest items, so this works from the end.
    for (let list = firstList, place = this.#size; place > 0;) {
      list = (list === 0 ? this.#heads.length : list) - 1;
      for (let node = this.#head(list); node !== null; node = node.older) parts[--place] = partOf(node.item);
    }
    return parts;
  }

  display(show: (item: Item) => string = String): string {
    const line = (items: Item[], list: number): string =>
      [`${list}:`, ...items.map((item) => show(item))].join(" ");
    return this.toJSON().map(line).join("\n");
  }

  clone(): ArrayOfLists<Item> {
    const copy = new ArrayOfLists<Item>(0);
    copy.#heads = this.#heads.slice();
    copy.#size = this.#size;
    return copy;
  }

  toJSON(): Item[][] {
    return this.#heads.map((_, list) => this.toArray(list));
  }

  #head(list: number): ListNode<Item> | null {
    const head = this.#heads[list];
    return head === undefined ? at(this.#heads, list) : head;
  }
}
