import type { Choices } from "./choices.ts";

/** The colours that are written on, and whether each is light unless it is chosen. */
const GROUNDS = [
  { name: "felt", isUsuallyLight: false },
  { name: "accent", isUsuallyLight: true },
];
const INKS = { dark: "#14110b", light: "#fbf7ee" };
/** Above this luminance, dark ink has the better contrast. It allows for the shadow on the felt. */
const LIGHT = 0.24;

/** An ink for each chosen colour that the usual ink can't be read on. */
export function inksFor(choices: Choices): [string, string][] {
  return GROUNDS.flatMap(({ name, isUsuallyLight }): [string, string][] => {
    const colour = choices.get(`--parlour-${name}`);
    if (!colour || luminanceOf(colour) > LIGHT === isUsuallyLight) return [];
    return [[`--parlour-on-${name}`, isUsuallyLight ? INKS.light : INKS.dark]];
  });
}

/** Of `#rrggbb`, from 0 to 1. */
function luminanceOf(colour: string): number {
  const channel = (start: number): number => (parseInt(colour.slice(start, start + 2), 16) / 255) ** 2.2;
  return 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
}
