import { localised } from "../language.ts";
import { screenPhrases } from "./phrases.ts";

/** "Ada has 3, Bo has 5". */
export function whoHas(numbers: readonly number[], nameOf: (seat: number) => string): string {
  return numbers.map((number, seat) => localised(screenPhrases).has(nameOf(seat), number)).join(", ");
}
