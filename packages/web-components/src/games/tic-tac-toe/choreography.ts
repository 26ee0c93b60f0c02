import type { PlayedMove, TicTacToe } from "@parlour/core";
import type { Stage } from "../../element/index.ts";

const MARK_MS = 320;
const LINE_MS = 400;

// The gap is longer than the stroke, or its round cap would show as a dot before it is drawn.
const DRAWING = [
  { strokeDasharray: "1 2", strokeDashoffset: 1.01 },
  { strokeDasharray: "1 2", strokeDashoffset: 0 },
];
const SHAKING = ["0", "-6%", "6%", "-3%", "0"].map((translate) => ({ translate }));

/** Draws the new mark stroke by stroke, and then any winning line. A square that was taken shakes instead. */
export function drawMark(stage: Stage, { move, happenings }: PlayedMove<TicTacToe>): void {
  if (happenings.some(({ type }) => type === "turn-lost")) {
    for (const mark of stage.all(`#${move} svg`)) stage.animate(mark, SHAKING, MARK_MS);
    return;
  }
  stage.all(`#${move} path`).forEach((stroke, index, { length }) => {
    stage.animate(stroke, DRAWING, MARK_MS / length, (index * MARK_MS) / length);
  });
  for (const line of stage.all("[part=line]")) stage.animate(line, DRAWING, LINE_MS, MARK_MS);
  stage.reveal(".idle svg", MARK_MS, { opacity: 1 });
}
