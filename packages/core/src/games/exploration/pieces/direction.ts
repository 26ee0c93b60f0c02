export type DirectionName = "left" | "right" | "up" | "down" | `${"up" | "down"}-${"left" | "right"}`;

/** One of the eight ways to walk or throw. Rows count downwards, and columns to the right. */
export class Direction {
  static readonly ALL: readonly Direction[] = Object.freeze([
    new Direction("left", 0, -1, "g", "w"),
    new Direction("right", 0, 1, "d", "e"),
    new Direction("up", -1, 0, "h", "n"),
    new Direction("down", 1, 0, "b", "s"),
    new Direction("up-left", -1, -1, "hg", "nw"),
    new Direction("up-right", -1, 1, "hd", "ne"),
    new Direction("down-left", 1, -1, "bg", "sw"),
    new Direction("down-right", 1, 1, "bd", "se"),
  ]);

  readonly #name: DirectionName;
  readonly #rowStep: number;
  readonly #columnStep: number;
  readonly #spellings: readonly string[];

  private constructor(
    name: DirectionName,
    rowStep: number,
    columnStep: number,
    french: string,
    compass: string,
  ) {
    this.#name = name;
    this.#rowStep = rowStep;
    this.#columnStep = columnStep;
    this.#spellings = [name, name.replace("-", " "), french, compass];
  }

  /** Takes the name, the French letters or the compass point: "down-right", "bd" or "se". */
  static named(text: DirectionName): Direction;
  static named(text: string): Direction | undefined;
  static named(text: string): Direction | undefined {
    return Direction.ALL.find((direction) => direction.#spellings.includes(text));
  }

  get name(): DirectionName {
    return this.#name;
  }

  get rowStep(): number {
    return this.#rowStep;
  }

  get columnStep(): number {
    return this.#columnStep;
  }

  toJSON(): DirectionName {
    return this.#name;
  }
}
