import type { Interval } from "@parlour/bots";
import { markup, type Markup } from "./markup.ts";

export interface ChartRow {
  readonly name: string;
  readonly value: number;
  /** Without one, the row is a bar from zero. Null is for a value whose interval isn't known. */
  readonly interval?: Interval | null;
  /** The value in words, and a smaller line beneath it. */
  readonly figure: string;
  readonly detail: string;
}

interface Scale {
  /** Default: round numbers that take in zero and every row. */
  readonly range?: Interval;
  /** Where the heavier line is drawn. */
  readonly par?: number;
  readonly tick: (value: number) => string;
}

/** A row for each bot, on one scale. It is drawn with boxes, so that its text keeps its size on a narrow screen. */
export function chart(rows: readonly ChartRow[], { range, par = 0, tick }: Scale): Markup {
  const ticks = ticksFor(
    range ?? [0, ...rows.flatMap(({ value, interval }) => [value, ...(interval ?? [])])],
  );
  const [low = 0, high = 1] = [ticks[0], ticks.at(-1)];
  const place = (value: number): string => `${((100 * (value - low)) / (high - low)).toFixed(2)}%`;
  const grid = ticks.map(
    (value) => markup`<i class="${value === par ? "par" : "grid"}" style="left:${place(value)}"></i>`,
  );
  const items = rows.map(({ name, value, interval, figure, detail }) => {
    const [from, to] = interval === undefined ? [0, value] : (interval ?? [value, value]);
    const span = markup`<i class="${interval === undefined ? "fill" : "span"}" style="left:${place(from)};right:calc(100% - ${place(to)})"></i>`;
    const dot = interval !== undefined && markup`<i class="dot" style="left:${place(value)}"></i>`;
    return markup`<li><b class="name">${name}</b><span class="track" aria-hidden="true">${grid}${span}${dot}</span><span class="figure"><b>${figure}</b> <small>${detail}</small></span></li>\n`;
  });
  const axis = ticks.map((value) => markup`<span style="left:${place(value)}">${tick(value)}</span>`);
  return markup`<ol class="chart">\n${items}<li class="axis" aria-hidden="true"><span class="track">${axis}</span></li></ol>`;
}

/** A handful of round numbers, from the least of the values or below to the most or above. */
function ticksFor(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((factor) => factor * power >= rough * 0.999) ?? 10);
  const first = Math.floor(least / step);
  const last = Math.max(first + 1, Math.ceil(most / step));
  return Array.from({ length: last - first + 1 }, (_, index) =>
    Number(((first + index) * step).toPrecision(10)),
  );
}
