/** A node never changes, so copies of the array share their lists. */
interface ListNode<Item> {
  readonly item: Item;
  readonly older: ListNode<Item> | null;
}

/** A fixed number of singly linked lists, each reached at its newest item. */
export class ArrayOfLists<Item> {
  #heads: (ListNode<Item> | null)[] = [];

  constructor(listCount: number) {
    while (this.#heads.length < listCount) this.#heads.push(null);
  }

  insert(list: number, item: Item): void {
    this.#heads[list] = { item, older: this.#head(list) };
  }

  /** The newest item of a list, which stays where it is. */
  retrieve(list: number): Item | undefined {
    return this.#head(list)?.item;
  }

  /** Takes the newest item of a list. */
  remove(list: number): Item | undefined {
    const head = this.#head(list);
    this.#heads[list] = head?.older ?? null;
    return head?.item;
  }

  removeAll(): void {
    for (let list = 0; list < this.#heads.length; list++) this.#heads[list] = null;
  }

  /** One list, oldest first, after any `items` that are given. */
  toArray(list: number, items: Item[] = []): Item[] {
    appendOldestFirst(this.#head(list), items);
    return items;
  }

  display(show: (item: Item) => string = String): string {
    const line = (items: Item[], list: number): string =>
      [`${list}:`, ...items.map((item) => show(item))].join(" ");
    return this.toJSON().map(line).join("\n");
  }

  clone(): ArrayOfLists<Item> {
    const copy = new ArrayOfLists<Item>(0);
    copy.#heads = this.#heads.slice();
    return copy;
  }

  toJSON(): Item[][] {
    return this.#heads.map((_, list) => this.toArray(list));
  }

  #head(list: number): ListNode<Item> | null {
    const head = this.#heads[list];
    if (head === undefined)
      throw new RangeError(`An array of ${this.#heads.length} lists has no list ${list}.`);
    return head;
  }
}

function appendOldestFirst<Item>(node: ListNode<Item> | null, items: Item[]): void {
  if (!node) return;
  if (node.older) appendOldestFirst(node.older, items);
  items.push(node.item);
}
