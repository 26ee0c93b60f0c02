import type { Interval, Payoff } from "@parlour/bots";
import { capitalised, type Game } from "@parlour/core";
import { tableWithHeader } from "./figures.ts";

export const NO_PAYOFF_RANGE = "it isn't known how much this game can pay. Give its rules a payoffRange.";

/** With its sign, and about three figures: "+12.5", "-0.056". */
export function signed(amount: number): string {
  const size = Math.abs(amount);
  const maximumFractionDigits = size >= 100 ? 0 : size >= 10 ? 1 : size >= 1 ? 2 : 3;
  return amount.toLocaleString("en", { signDisplay: "exceptZero", maximumFractionDigits });
}

/** A table of those who have a payoff, in the game's own measure too. It is empty if nobody has. */
export function payoffTable(
  { rules }: Game,
  title: string,
  entries: readonly (readonly [name: string, figures: Partial<Payoff>])[],
): string[] {
  const rows = entries.flatMap(([name, { payoff, payoffInterval, payoffRate, payoffRateInterval }]) => {
    if (payoff === undefined) return [];
    const doubt = payoffRateInterval ? ` (${signedRange(payoffRateInterval)})` : "";
    const rate = payoffRate === undefined ? [] : [signed(payoffRate) + doubt];
    return [[name, signed(payoff), payoffInterval ? signedRange(payoffInterval) : "-", ...rate]];
  });
  const rate = rules.payoffRate ? [capitalised(rules.payoffRate.unit)] : [];
  return rows.length > 0
    ? tableWithHeader([[title, "Payoff a game", "95% interval", ...rate], ...rows], "lrrr")
    : [];
}

export function signedRange(interval: Interval): string {
  return interval.map(signed).join(" to ");
}
