import { at } from "../../../authoring.ts";

interface Vertex<Item> {
  /** Undefined while the key is free. */
  item: Item | undefined;
  /** Never changed in place, so copies of the graph share it. */
  neighbours: readonly number[];
  /** Set and cleared again during a walk. */
  isReached: boolean;
}

/**
 * An undirected graph kept as adjacency lists. Each item is stored under a small whole number, its key. Edges join keys,
 * and count only while both hold an item, so a graph that is emptied and filled again needs no joining again.
 */
export class Graph<Item> {
  #vertices: Vertex<Item>[] = [];

  constructor(keyCount: number) {
    while (this.#vertices.length < keyCount)
      this.#vertices.push({ item: undefined, neighbours: [], isReached: false });
  }

  insert(key: number, item: Item): void {
    const vertex = this.#vertex(key);
    if (vertex.item !== undefined) throw new RangeError(`The graph has no room at key ${key}.`);
    vertex.item = item;
  }

  /** Adds an edge. */
  join(one: number, other: number): void {
    const [from, to] = [this.#vertex(one), this.#vertex(other)];
    from.neighbours = [...from.neighbours, other];
    to.neighbours = [...to.neighbours, one];
  }

  retrieve(key: number): Item | undefined {
    return this.#vertices[key]?.item;
  }

  /** Takes an item out, and with it every path through it. */
  remove(key: number): Item | undefined {
    const vertex = this.#vertex(key);
    const { item } = vertex;
    vertex.item = undefined;
    return item;
  }

  removeAll(): void {
    for (const vertex of this.#vertices) vertex.item = undefined;
  }

  /** Every item that can be reached from `start`, itself included, in the order of their keys. */
  walk(start: number): Item[] {
    const items = new Array<Item>(this.#visit(this.#vertex(start)));
    for (let key = 0, found = 0; found < items.length; key++) {
      const vertex = this.#vertex(key);
      if (vertex.isReached) items[found++] = vertex.item as Item;
      vertex.isReached = false;
    }
    return items;
  }

  display(show: (item: Item) => string = String): string {
    const shown = (key: number): string => show(this.retrieve(key) as Item);
    return this.toJSON()
      .map(({ key, neighbours }) => `${shown(key)} → ${neighbours.map(shown).join(", ")}`.trimEnd())
      .join("\n");
  }

  /** The same edges, between the items that `copyItem` gives. */
  clone(copyItem: (item: Item, key: number) => Item): Graph<Item> {
    const copy = new Graph<Item>(0);
    copy.#vertices = this.#vertices.map(({ item, neighbours }, key) => ({
      item: item === undefined ? undefined : copyItem(item, key),
      neighbours,
      isReached: false,
    }));
    return copy;
  }

  toJSON(): { key: number; item: Item; neighbours: number[] }[] {
    const isFilled = (key: number): boolean => this.retrieve(key) !== undefined;
    return this.#vertices.flatMap(({ item, neighbours }, key) =>
      item === undefined ? [] : { key, item, neighbours: neighbours.filter(isFilled) },
    );
  }

  /** Marks what can be reached from a vertex, and says how many that is. */
  #visit(vertex: Vertex<Item>): number {
    if (vertex.item === undefined) return 0;
    vertex.isReached = true;
    let count = 1;
    for (let index = vertex.neighbours.length - 1; index >= 0; index--) {
      const neighbour = this.#vertex(vertex.neighbours[index] ?? -1);
      if (neighbour.item !== undefined && !neighbour.isReached) count += this.#visit(neighbour);
    }
    return count;
  }

  #vertex(key: number): Vertex<Item> {
    return this.#vertices[key] ?? at(this.#vertices, key);
  }
}
