interface Vertex<Item> {
  readonly item: Item;
  neighbours: number[];
}

/** An undirected graph kept as adjacency lists. Each item is stored under a small whole number, its key. */
export class Graph<Item> {
  #vertices: (Vertex<Item> | undefined)[] = [];

  /** Adds an item, with an edge to each of `neighbours`. */
  insert(key: number, item: Item, neighbours: readonly number[] = []): void {
    if (this.#vertices[key]) throw new RangeError(`The graph already has a vertex ${key}.`);
    for (const neighbour of neighbours) this.#vertex(neighbour);
    for (const neighbour of neighbours) this.#vertex(neighbour).neighbours.push(key);
    this.#vertices[key] = { item, neighbours: neighbours.slice() };
  }

  retrieve(key: number): Item | undefined {
    return this.#vertices[key]?.item;
  }

  /** Takes an item out, with all its edges. */
  remove(key: number): Item | undefined {
    const removed = this.#vertices[key];
    if (!removed) return undefined;
    for (const neighbour of removed.neighbours) {
      const vertex = this.#vertex(neighbour);
      vertex.neighbours = vertex.neighbours.filter((other) => other !== key);
    }
    this.#vertices[key] = undefined;
    return removed.item;
  }

  removeAll(): void {
    this.#vertices = [];
  }

  /** Every item that can be reached from `start`, itself included, in the order of their keys. */
  walk(start: number): Item[] {
    const reached: boolean[] = [];
    this.#visit(start, reached);
    const items: Item[] = [];
    for (let key = 0; key < reached.length; key++) if (reached[key]) items.push(this.#vertex(key).item);
    return items;
  }

  display(show: (item: Item) => string = String): string {
    const line = ({ item, neighbours }: Vertex<Item>): string =>
      `${show(item)} → ${neighbours.map((key) => show(this.#vertex(key).item)).join(", ")}`.trimEnd();
    return this.#vertices.flatMap((vertex) => (vertex ? line(vertex) : [])).join("\n");
  }

  /** The same edges, between the items that `copyItem` gives. */
  clone(copyItem: (item: Item, key: number) => Item): Graph<Item> {
    const copy = new Graph<Item>();
    copy.#vertices = this.#vertices.map(
      (vertex, key) => vertex && { item: copyItem(vertex.item, key), neighbours: vertex.neighbours.slice() },
    );
    return copy;
  }

  toJSON(): { key: number; item: Item; neighbours: number[] }[] {
    return this.#vertices.flatMap((vertex, key) => (vertex ? { key, ...vertex } : []));
  }

  #visit(key: number, reached: boolean[]): void {
    reached[key] = true;
    for (const neighbour of this.#vertex(key).neighbours)
      if (!reached[neighbour]) this.#visit(neighbour, reached);
  }

  #vertex(key: number): Vertex<Item> {
    const vertex = this.#vertices[key];
    if (!vertex) throw new RangeError(`The graph has no vertex ${key}.`);
    return vertex;
  }
}
