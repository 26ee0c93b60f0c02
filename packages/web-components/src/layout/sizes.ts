// How much room zones want, in card widths. The styles then find the widest card at which they fit.

import type { FullZone } from "@parlour/core/internal";

const CARD_HEIGHT = 1.4;
const LABEL_HEIGHT = 0.4;
const BETWEEN_ZONES = 0.35;
/** A die with the space around it, or a square. */
const SQUARE = 0.8;
const WIDEST_LINE = 7.5;

export type Size = Record<"across" | "down", number>;

/** How far a trick's cards lie from its middle, sideways and up. */
export function trickReach(seats: number): [across: number, down: number] {
  if (seats <= 2) return [0, 0.74];
  return seats <= 4 ? [0.95, 0.64] : [0.22 * seats, 0.15 * seats];
}

export function sizeOf(zone: FullZone, seats: number): Size {
  switch (zone.kind) {
    case "pile":
      return { across: 1.1, down: CARD_HEIGHT + 0.15 };
    case "row":
      return { across: Math.min(Math.max(zone.cards.length, 1) * 1.08, WIDEST_LINE), down: CARD_HEIGHT };
    case "fan":
      return {
        across: Math.min(1 + Math.max(zone.cards.length - 1, 0) * 0.4, WIDEST_LINE),
        down: CARD_HEIGHT,
      };
    case "trick": {
      const [across, down] = trickReach(seats);
      return { across: 1.1 + 2 * across, down: CARD_HEIGHT + 2 * down };
    }
    case "dice": {
      const { length } = zone.dice;
      return { across: Math.min(length, 6), down: Math.ceil(length / 6) };
    }
    case "grid": {
      const [columns, rows] = [zone.rows[0]?.length ?? 0, zone.rows.length];
      const margins = { across: zone.rowLabels ? 1.3 : 0.3, down: zone.columnLabels ? 0.8 : 0.3 };
      return { across: (columns + margins.across) * SQUARE, down: (rows + margins.down) * SQUARE };
    }
  }
}

/** Puts zones side by side, and begins another line when one is full. Gives each line's zones by their indexes. */
export function inLines(zones: readonly FullZone[], seats: number): { lines: number[][]; size: Size } {
  const lines: (Size & { indexes: number[] })[] = [];
  zones.forEach((zone, index) => {
    const { across, down } = sizeOf(zone, seats);
    let line = lines.at(-1);
    if (!line || line.across + across > WIDEST_LINE)
      lines.push((line = { across: -BETWEEN_ZONES, down: 0, indexes: [] }));
    line.across += BETWEEN_ZONES + across;
    line.down = Math.max(line.down, down + (zone.label ? LABEL_HEIGHT : 0));
    line.indexes.push(index);
  });
  return {
    lines: lines.map(({ indexes }) => indexes),
    size: {
      across: Math.max(1, ...lines.map(({ across }) => across)),
      down: Math.max(
        1,
        lines.reduce((sum, { down }) => sum + down + BETWEEN_ZONES, -BETWEEN_ZONES),
      ),
    },
  };
}
