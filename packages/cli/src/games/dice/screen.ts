import { at, type Dice, type DieFace, type Seat } from "@parlour/core";
import { grid, wrap, type Canvas, type Screen } from "../../authoring.ts";
import { phrases } from "./phrases.ts";

const TRACK_WIDTH = 16;

const PIPS: Record<DieFace, readonly string[]> = {
  1: ["     ", "  ●  ", "     "],
  2: ["    ●", "     ", "●    "],
  3: ["    ●", "  ●  ", "●    "],
  4: ["●   ●", "     ", "●   ●"],
  5: ["●   ●", "  ●  ", "●   ●"],
  6: ["●   ●", "●   ●", "●   ●"],
};
const UNROLLED = ["     ", "  ?  ", "     "];

export const screen: Screen<Dice> = {
  draw: (canvas) =>
    grid(
      canvas.view.counters.map((_, seat) => drawSeat(canvas, seat)),
      { width: canvas.width, gap: 3 },
    ),
  isLong: true,
};

function drawSeat({ view, nameOf, colours, language }: Canvas<Dice>, seat: Seat): string[] {
  const say = phrases.in(language);
  const face = at(view.dice, seat);
  const counter = at(view.counters, seat);
  const pips = (face ? PIPS[face] : UNROLLED).map(
    (row) => `│${colours.bgWhiteBright(colours.black(` ${row} `))}│`,
  );
  // A counter runs from twice its start down to 0, so both tracks begin half full.
  const run = Math.round(TRACK_WIDTH * (1 - counter / (2 * view.options.counter)));
  return [
    "╭───────╮",
    ...pips.with(1, `${at(pips, 1)}${view.roundWinner === seat ? colours.green(` ▲ ${say.wins}`) : ""}`),
    "╰───────╯",
    ...wrap(nameOf(seat), 2 * TRACK_WIDTH).map((line) => colours.bold(line)),
    say.toGo(counter),
    colours.green("█".repeat(run)) + colours.dim("░".repeat(TRACK_WIDTH - run)),
  ];
}
