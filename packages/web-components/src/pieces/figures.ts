import { svg, type SVGTemplateResult } from "lit";

// The top half of each picture card, from the waist at y = 0 up to y = -58, painted back to front.

type Paint = "robe" | "trim" | "gold" | "skin" | "paper" | "line" | "stitch";
type Layer = readonly [paint: Paint, path: string];

const ROBE: Layer[] = [
  ["robe", "M-30 0V-9Q-26-20-9-22H9Q26-20 30-9V0"],
  ["gold", "M-19-20-9 0H9L19-20 9-22H-9Z"],
  ["trim", "M-12-21-3 0H3L12-21"],
  ["stitch", "M-15-18-6 0M15-18 6 0M-24-12-19 0M0-12V0"],
];
const FACE: Layer[] = [
  ["skin", "M-8-43V-33a8 9 0 0 0 16 0V-43"],
  ["line", "M-6-38q2-1 4 0M2-38q2-1 4 0M-4-36v1M4-36v1M0-35l-1 4h2M-2-28q2 1 4 0"],
];
const HAND: Layer = ["skin", "M19-13a4 3 0 0 1 8 0v3a4 3 0 0 1-8 0Z"];

const KING: Layer[] = [
  ...ROBE,
  ["paper", "M-9-43Q-14-36-13-27q-3 6 4 6H9q7 0 4-6Q14-36 9-43"],
  ...FACE,
  ["paper", "M-8-33Q-10-20 0-13 10-20 8-33 6-28 0-30-6-28-8-33M-2-26H2"],
  ["robe", "M-9-46Q-10-54 0-54T9-46"],
  ["gold", "M-10-42-14-54-6-48 0-57 6-48 14-54 10-42ZM-10-45H10"],
  ["paper", "M20-19V-48l3-7 3 7V-19M23-19V-47"],
  ["gold", "M16-20H30v3H25V-4H21V-17H16Z"],
  HAND,
];

const QUEEN: Layer[] = [
  ...ROBE,
  ["gold", "M0-47C-17-47-9-31-17-22q0 6 8 3H9q8 3 8-3C9-31 17-47 0-47"],
  ["skin", "M-3-26q0 4-6 5Q0-8 9-21q-6-1-6-5"],
  ...FACE,
  ["gold", "M-9-35Q-11-47 0-46 11-47 9-35 7-41 0-43-7-41-9-35"],
  ["robe", "M-9-44-12-53-6-50-4-54 0-51 4-54 6-50 12-53 9-44Q0-47-9-44"],
  ["trim", "M23-4V-36M23-22q-6-2-6-8 6 2 6 8 6-2 6-8-6 2-6 8"],
  ["robe", "M23-35q-7-1-6-12l4 3 2-5 2 5 4-3q1 11-6 12"],
  HAND,
];

const JACK: Layer[] = [
  ...ROBE,
  ["gold", "M-9-43Q-12-36-12-30q-4 6 4 6H8q8 0 4-6Q12-36 9-43"],
  ["paper", "M-5-26-11-20-3-16 0-21 3-16 11-20 5-26"],
  ...FACE,
  ["paper", "M3-47Q4-58 18-56 15-47 3-47"],
  ["robe", "M-10-43C-20-52 4-56 11-47L10-43"],
  ["trim", "M-10-45H10v4H-10Z"],
  ["gold", "M22 0V-44h2V0"],
  ["paper", "M23-56q7 10 0 14-7-4 0-14M18-40H28"],
  HAND,
];

const JOKER: Layer[] = [
  ["robe", "M-30 0Q-28-20-8-22H0V0"],
  ["trim", "M30 0Q28-20 8-22H0V0"],
  ["gold", "M-7-26-22-16-11-16-11-6-4-13 0-4 4-13 11-6 11-16 22-16 7-26"],
  ...FACE,
  ["paper", "M-4-29H4Q0-23-4-29"],
  ["gold", "M-6-43Q-6-53 0-57 6-53 6-43"],
  ["trim", "M0-41C-4-56-23-56-24-39-18-47-11-45-9-38Z"],
  ["robe", "M0-41C4-56 23-56 24-39 18-47 11-45 9-38Z"],
  ["gold", "M-24-39a3 3 0 1 0 .1 0M24-39a3 3 0 1 0 .1 0"],
];

const FIGURES: Record<string, Layer[]> = { K: KING, Q: QUEEN, J: JACK, JK: JOKER };

/** Half of the figure for a rank such as "Q", if it has one. */
export function halfFigure(rankText: string): SVGTemplateResult[] | undefined {
  return FIGURES[rankText]?.map(([paint, path]) => svg`<path class="drawn ${paint}" d=${path} />`);
}
