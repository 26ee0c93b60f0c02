import type { Dice, DieFace, Seat } from "@parlour/core";
import { at } from "@parlour/core/internal";
import { localised } from "../../terminal/language.ts";
import { grid } from "../../terminal/layout.ts";
import { wrap } from "../../terminal/text.ts";
import { dicePhrases } from "../../terminal/screens/phrases.ts";
import type { Canvas, Screen } from "../../terminal/screens/screen.ts";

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

export const diceScreen: Screen<Dice> = {
  draw: (canvas) =>
    grid(
      canvas.view.counters.map((_, seat) => drawSeat(canvas, seat)),
      { width: canvas.width, gap: 3 },
    ),
  isLong: true,
};

function drawSeat({ view, nameOf, colours }: Canvas<Dice>, seat: Seat): string[] {
  const say = localised(dicePhrases);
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
