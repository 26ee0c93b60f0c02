import type { Choices } from "./choices.ts";

const DARK_INK = "#14110b";
const LIGHT_INK = "#fbf7ee";
const DARK_ACCENT = "#5c140c";
/** Above this luminance, dark ink has the better contrast. It allows for the shadow on the felt. */
const LIGHT = 0.24;

/** The colours that have to change with those chosen, or the table couldn't be read. */
export function inksFor(choices: Choices): Choices {
  const inks = new Map<string, string>();
  const felt = choices.get("--parlour-felt");
  if (felt && luminanceOf(felt) > LIGHT) {
    inks.set("--parlour-on-felt", DARK_INK);
    // The winner's name is written on the felt in the accent.
    if (!choices.has("--parlour-accent")) inks.set("--parlour-accent", DARK_ACCENT);
  }
  const accent = choices.get("--parlour-accent") ?? inks.get("--parlour-accent");
  if (accent && luminanceOf(accent) <= LIGHT) inks.set("--parlour-on-accent", LIGHT_INK);
  return inks;
}

/** Of `#rrggbb`, from 0 to 1. */
function luminanceOf(colour: string): number {
  const channel = (start: number): number => (parseInt(colour.slice(start, start + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}
