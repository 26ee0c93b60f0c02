import type { Language } from "../../language/language.ts";
import { writeNumber } from "../../language/numbers.ts";
import { amountIn } from "./amount.ts";
import type { AmountRange } from "./types.ts";

/** A move with its amount as the table shows it: with two decimals, `raise 150` is `raise 1.50`. */
export function moveInUnits(
  move: string,
  range: AmountRange | null,
  language: Language,
  decimals: number,
): string {
  const amount = range && decimals > 0 ? amountIn(move, range) : null;
  return range && amount !== null ? `${range.move} ${writeNumber(amount, language, decimals)}` : move;
}
