interface Vertex<Item> {
  /** Undefined while the key is free. */
  item: Item | undefined;
  readonly neighbours: number[];
  /** Set and cleared again during a walk. */
  isReached: boolean;
}

/**
 * An undirected graph kept as adjacency lists. Each item is stored under a small whole number, its key. A key keeps its
 * list when its item goes, so a graph that is emptied and filled again allocates nothing.
 */
export class Graph<Item> {
  readonly #vertices: Vertex<Item>[] = [];

  insert(key: number, item: Item): void {
    while (this.#vertices.length <= key)
      this.#vertices.push({ item: undefined, neighbours: [], isReached: false });
    const vertex = this.#vertices[key];
    if (!vertex || vertex.item !== undefined) throw new RangeError(`The graph has no room at key ${key}.`);
    vertex.item = item;
  }

  /** Adds an edge. */
  join(one: number, other: number): void {
    const { neighbours } = this.#vertex(one);
    this.#vertex(other).neighbours.push(one);
    neighbours.push(other);
  }

  retrieve(key: number): Item | undefined {
    return this.#vertices[key]?.item;
  }

  /** Takes an item out, with all its edges. */
  remove(key: number): Item | undefined {
    const vertex = this.#vertices[key];
    if (!vertex) return undefined;
    const { item, neighbours } = vertex;
    for (let neighbour = neighbours.pop(); neighbour !== undefined; neighbour = neighbours.pop()) {
      strikeOut(this.#vertex(neighbour).neighbours, key);
    }
    vertex.item = undefined;
    return item;
  }

  removeAll(): void {
    for (let key = 0; key < this.#vertices.length; key++) this.remove(key);
  }

  /** Every item that can be reached from `start`, itself included, in the order of their keys. */
  walk(start: number): Item[] {
    this.#visit(this.#vertex(start));
    const items: Item[] = [];
    for (const vertex of this.#vertices) {
      if (vertex.isReached) items.push(vertex.item as Item);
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
    const copy = new Graph<Item>();
    this.#vertices.forEach(({ item, neighbours }, key) => {
      const copied = item === undefined ? undefined : copyItem(item, key);
      copy.#vertices.push({ item: copied, neighbours: neighbours.slice(), isReached: false });
    });
    return copy;
  }

  toJSON(): { key: number; item: Item; neighbours: number[] }[] {
    return this.#vertices.flatMap(({ item, neighbours }, key) =>
      item === undefined ? [] : { key, item, neighbours: [...neighbours] },
    );
  }

  #visit(vertex: Vertex<Item>): void {
    vertex.isReached = true;
    for (const key of vertex.neighbours) {
      const neighbour = this.#vertex(key);
      if (!neighbour.isReached) this.#visit(neighbour);
    }
  }

  #vertex(key: number): Vertex<Item> {
    const vertex = this.#vertices[key];
    if (vertex?.item === undefined) throw new RangeError(`The graph has no vertex ${key}.`);
    return vertex;
  }
}

/** The last key takes the place of the one that goes. */
function strikeOut(keys: number[], key: number): void {
  const last = keys.pop() ?? key;
  if (last !== key) keys[keys.indexOf(key)] = last;
}
