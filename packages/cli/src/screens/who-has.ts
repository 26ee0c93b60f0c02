import { spoken } from "../reader/language.ts";
import { screenPhrases } from "./phrases.ts";

/** "Ada has 3, Bo has 5". */
export function whoHas(numbers: readonly number[], nameOf: (seat: number) => string): string {
  return numbers.map((number, seat) => spoken(screenPhrases).has(nameOf(seat), number)).join(", ");
}
