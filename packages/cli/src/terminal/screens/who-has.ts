import type { GameTypes } from "@parlour/core";
import { screenPhrases } from "./phrases.ts";
import type { Canvas } from "./screen.ts";

/** A number for each seat, as in "Ada has 3, Bo has 5". */
export function whoHas(
  numbers: readonly number[],
  { nameOf, language }: Pick<Canvas<GameTypes>, "nameOf" | "language">,
): string {
  return numbers.map((number, seat) => screenPhrases.in(language).has(nameOf(seat), number)).join(", ");
}
