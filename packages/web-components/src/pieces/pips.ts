import type { SuitDescription } from "@parlour/core";
import { svg, type SVGTemplateResult } from "lit";

// Suits are drawn, never typed, so that no font can turn them into emoji. Each is about 20 across.
export const SUIT_SHAPES: Record<SuitDescription, string> = {
  clubs: "M-3-2A5 5 0 1 1 3-2 5 5 0 1 1 1 5Q1 9 4 11H-4Q-1 9-1 5A5 5 0 1 1-3-2",
  diamonds: "M0-11Q4-5 9 0 4 5 0 11-4 5-9 0-4-5 0-11",
  hearts: "M0 11C-4 4-10 0-10-5a5 5 0 0 1 10 0 5 5 0 0 1 10 0C10 0 4 4 0 11",
  spades: "M0-11C4-5 10-2 10 3A4.6 4.6 0 0 1 1 4Q1 9 4 11H-4Q-1 9-1 4A4.6 4.6 0 0 1-10 3C-10-2-4-5 0-11",
};

/** By a card's value: the heights of the pips in each side column, and of those between the columns. */
// prettier-ignore
const LAYOUTS: Record<number, readonly [sides: number[], middle: number[]]> = {
  2: [[], [-44, 44]],
  3: [[], [-44, 0, 44]],
  4: [[-44, 44], []],
  5: [[-44, 44], [0]],
  6: [[-44, 0, 44], []],
  7: [[-44, 0, 44], [-22]],
  8: [[-44, 0, 44], [-22, 22]],
  9: [[-44, -15, 15, 44], [0]],
  10: [[-44, -15, 15, 44], [-29, 29]],
};
const COLUMN = 18;

/** A pip below the middle of the card stands on its head. */
export function pip(shape: string, x: number, y: number, size = 0.9): SVGTemplateResult {
  return svg`<path d=${shape} transform="translate(${x} ${y}) scale(${y > 0 ? -size : size})"/>`;
}

/** The pips of a card without a figure. An ace has one large one. */
export function pips(shape: string, value: number): SVGTemplateResult[] {
  const layout = LAYOUTS[value];
  if (!layout) return [pip(shape, 0, 0, 2.4)];
  const [sides, middle] = layout;
  return [
    ...sides.flatMap((y) => [pip(shape, -COLUMN, y), pip(shape, COLUMN, y)]),
    ...middle.map((y) => pip(shape, 0, y)),
  ];
}
