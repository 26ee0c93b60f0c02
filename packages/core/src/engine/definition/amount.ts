import type { AmountRange } from "./types.ts";

const WHOLE_NUMBER = /^(0|-?[1-9]\d*)$/;

/** The number in the canonical spelling of a range's move, be it in the range or not. Null for any other move. */
export function amountIn(move: string, range: AmountRange): number | null {
  if (!move.startsWith(`${range.move} `)) return null;
  const digits = move.slice(range.move.length + 1);
  return WHOLE_NUMBER.test(digits) ? Number(digits) : null;
}

/** Whether `move` is the range's move, in its canonical spelling, with an amount that it allows. */
export function isInRange(move: string, range: AmountRange | null): boolean {
  if (!range) return false;
  const amount = amountIn(move, range);
  return amount !== null && amount >= range.min && amount <= range.max;
}
