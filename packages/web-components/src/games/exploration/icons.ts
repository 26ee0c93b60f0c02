import { html, svg, type TemplateResult } from "lit";

type Paint = "ink" | "line" | "stone" | "brick" | "red" | "violet" | "gold" | "print" | "swirl";
type Layer = readonly [paint: Paint, path: string];

function disc(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
}

const SPIKES = "M12 3v3M12 18v3M3 12h3M18 12h3M5.6 5.6l2 2M16.4 16.4l2 2M18.4 5.6l-2 2M7.6 16.4l-2 2";

/** Each is drawn on a square of 24, back to front. */
const ICONS = {
  explorer: [
    ["gold", "M6 21.5q0-3 3.5-4.5l1-6h3l1 6q3.5 1.5 3.5 4.5Z"],
    ["gold", disc(12, 8.5, 3.6)],
    ["brick", "M5.5 7.5q2-1 2.7-1.3Q8.5 2 12 2t3.8 4.2q.7.3 2.7 1.3Z"],
  ],
  trail: [
    [
      "print",
      "M7 13q-1-6 2-6t1.5 6ZM7 14.5h3.3q.2 3-1.6 3T7 14.5M13.5 11q-1.5-6 1.5-6t2 6ZM13.7 12.5H17q0 3-1.7 3t-1.6-3",
    ],
  ],
  mine: [
    ["line", SPIKES],
    ["ink", disc(12, 12, 6.3)],
    ["red", disc(12, 12, 2.6)],
  ],
  disarmed: [["line", `${disc(12, 12, 6)}M9.5 9.5l5 5M14.5 9.5l-5 5`]],
  obstacle: [["brick", "M3.5 5.5h17v13h-17ZM3.5 10h17M3.5 14h17M12 5.5V10M8 10v4M16 10v4M12 14v4.5"]],
  rubble: [["brick", "M4 18v-3.5h6V18ZM13 18l1-4 6 1.5-.7 2.5ZM8.5 12l1-3.5 5 1.5-1 3Z"]],
  pile: [
    ["stone", disc(11.5, 9, 4)],
    ["stone", disc(7.5, 15, 4)],
    ["stone", disc(15.5, 15, 4)],
  ],
  emptied: [["print", disc(8, 15, 1.3) + disc(15.5, 15, 1.3) + disc(11.5, 9.5, 1.3)]],
  stone: [["stone", "M7 11q1-4 6-4t4.5 5-5.5 5.5T7 11"]],
  passage: [
    ["violet", disc(12, 12, 8.5)],
    ["swirl", "M12 12q2-1 2 1t-3 2-3-4 5-4 5 5"],
  ],
  start: [["gold", "M5 10h7V6l8 6-8 6v-4H5Z"]],
  exit: [
    ["gold", "M8 4q3-2 6 0t6 0v8q-3 2-6 0t-6 0Z"],
    ["gold", "M6 3h2v18H6Z"],
  ],
  arrow: [["line", "M5 12h14M13 6l6 6-6 6"]],
} satisfies Record<string, Layer[]>;

export type Icon = keyof typeof ICONS;

export function icon(name: Icon): TemplateResult {
  return html`<svg class="icon ${name}" viewBox="0 0 24 24" aria-hidden="true">
    ${ICONS[name].map(([paint, path]) => svg`<path class=${paint} d=${path} />`)}
  </svg>`;
}
