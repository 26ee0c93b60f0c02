import * as v from "valibot";
import {
  defineOptions,
  LIMITS,
  optionError,
  textOption,
  wholeNumberOption,
  type Option,
} from "../../authoring.ts";
import { Categories, type Percentages } from "./board/categories.ts";
import { formatMap, LONGEST_SIDE, parseMap, SHORTEST_SIDE } from "./board/map.ts";
import type { Size } from "./pieces/places.ts";

interface OwnBoard {
  readonly map: readonly string[];
  readonly stones: number;
}

/** A board is either generated from percentages, or played as a map has it. */
export type ExplorationOptions = Size & { readonly name: string } & (Percentages | OwnBoard);

const SIDE = { min: SHORTEST_SIDE, max: LONGEST_SIDE };
const PERCENTAGE = { min: 0, max: 100 };

const mapOption: Option<readonly string[]> = {
  about: "A board of your own, which settles the size and the percentages.",
  accepts: 'rows of squares such as ". * o2 #3 >a1"',
  placeholder: "file",
  defaultText: "a generated board",
  multiline: true,
  isSecret: true,
  schema: v.array(v.string()),
  fromText: (text) => text.split(/[\r\n/]/),
  toText: (rows) => rows.join(" / "),
};

export const explorationOptions = defineOptions(
  {
    piles: wholeNumberOption({
      label: "Stone piles (%)",
      about: "The percentage of squares with a pile of stones.",
      ...PERCENTAGE,
      default: 5,
    }),
    mines: wholeNumberOption({
      label: "Mines (%)",
      about: "The percentage of squares with a mine.",
      ...PERCENTAGE,
      default: 10,
    }),
    obstacles: wholeNumberOption({
      label: "Obstacles (%)",
      about: "The percentage of squares with an obstacle.",
      ...PERCENTAGE,
      default: 8,
    }),
    passages: wholeNumberOption({
      label: "Passages (%)",
      about: "The percentage of squares with a passage.",
      ...PERCENTAGE,
      default: 4,
    }),
    rows: wholeNumberOption({ label: "Rows", about: "How many rows the board has.", ...SIDE, default: 8 }),
    columns: wholeNumberOption({
      label: "Columns",
      about: "How many columns the board has.",
      ...SIDE,
      default: 10,
    }),
    name: textOption({
      label: "Name",
      about: "The player's name.",
      longest: LIMITS.nameCharacters,
      default: "Explorer",
    }),
    map: mapOption,
    stones: wholeNumberOption({
      label: "Stones in hand",
      about: "With a map, the stones in hand at the start.",
      min: 0,
      max: 999,
      defaultText: "4% of the squares, and at least 1",
    }),
  },
  ({ piles, mines, obstacles, passages, rows, columns, name, map, stones }): ExplorationOptions => {
    if (map) {
      const terrain = parseMap(map.filter((row) => row.trim() !== ""));
      const size = { rows: terrain.rows, columns: terrain.columns };
      return { ...size, name, map: formatMap(terrain), stones: stones ?? usualStones(size) };
    }
    if (stones !== undefined)
      throw optionError("stones", "stones need a map. A generated board gives its own.");
    const percentages = { piles, mines, obstacles, passages };
    Categories.check(percentages);
    return { ...percentages, rows, columns, name };
  },
);

export function usualStones({ rows, columns }: Size): number {
  return Math.max(1, Math.floor((4 * rows * columns) / 100));
}
