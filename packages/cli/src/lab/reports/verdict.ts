import type { ArenaReport, Sprt } from "@parlour/bots";
import { LLR_BOUND, type Arena } from "@parlour/bots/internal";
import { counted } from "@parlour/core";
import type { Gauge } from "../../terminal/progress.ts";
import { percent } from "./figures.ts";
import { NO_PAYOFF_RANGE } from "./payoffs.ts";

const BOUND = LLR_BOUND.toFixed(2);

/** An arena's last sentence: who is better, and how sure that is. */
export function conclusion(arena: Arena, report: ArenaReport): string {
  const { edge, standings, pairings, sprt } = report;
  const [first, second] = standings;
  if (standings.every(({ games, unfinished }) => unfinished === games))
    return "No game was finished, so there is nothing to compare.";
  if (!edge) return "One bot has nobody to be compared with.";
  const { leader, runnerUp, pValue, isMoreThanChance } = edge;
  if (edge.isFromRepeats) {
    const games = pairings.length > 0 ? "the same two games" : "the same game each";
    return `${leader} and ${runnerUp} played ${games} on every seed, and repeats are no evidence. Vary them with --openings 2, or more.`;
  }
  if (edge.lacksPayoffRange) return `Nothing can be said of which bot is better, because ${NO_PAYOFF_RANGE}`;
  if (sprt) return verdictOf(arena, sprt);
  if ((first?.payoff ?? first?.score) === (second?.payoff ?? second?.score))
    return `${leader} and ${runnerUp} are level.`;
  // With payoffs the chance is an upper bound, so a high one doesn't say how often equal bots would differ.
  const isBound = first?.payoff !== undefined;
  const luck =
    isBound && !isMoreThanChance
      ? "these games are too few to rule that out, given how much one can pay"
      : `equal bots would be this far apart ${howOften(pValue, isBound)}`;
  return isMoreThanChance
    ? `${leader}'s edge over ${runnerUp} is more than chance: ${luck}.`
    : `${leader}'s edge over ${runnerUp} could be chance: ${luck}. More --games would tell.`;
}

function verdictOf({ labels: [bot = "", rival = ""], test }: Arena, { verdict, llr, games }: Sprt): string {
  const [lower = 0, upper = 0] = test?.bounds ?? [];
  const evidence = `after ${counted(games, "game")} the log-likelihood ratio is ${llr.toFixed(2)}`;
  if (verdict === null)
    return `No verdict on whether ${bot} is stronger than ${rival}: ${evidence}, and the test ends at ±${BOUND}.`;
  const [claim, nearer, further] = verdict === "stronger" ? ["is", upper, lower] : ["is not", lower, upper];
  return `${bot} ${claim} stronger than ${rival}: ${evidence}, for ${nearer} normalised Elo rather than ${further}.`;
}

function howOften(chance: number, isBound: boolean): string {
  if (chance < 0.001) return "less than once in 1,000 runs";
  return chance > 0.5
    ? "more often than not"
    : `in ${isBound ? "at most " : ""}${percent(chance, chance < 0.1 ? 1 : 0)} of runs`;
}

/** The running log-likelihood ratio, as a mark between its bounds. */
export function llrGauge(test: { readonly llr: number }): Gauge {
  return (done, width) => {
    const share = Math.min(1, Math.max(0, (test.llr / LLR_BOUND + 1) / 2));
    const before = Math.round(share * width);
    return {
      bar: `-${BOUND} ├${"─".repeat(before)}●${"─".repeat(width - before)}┤ +${BOUND}`,
      text: ` LLR ${test.llr.toFixed(2)} after ${counted(done, "game")}`,
    };
  };
}
