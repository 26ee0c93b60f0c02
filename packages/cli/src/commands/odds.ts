import { grouped, type Odds, type OddsSettings } from "@parlour/core";
import { oddsInSteps, USUAL_SAMPLES } from "@parlour/core/internal";
import { Command } from "commander";
import { UsageError } from "../terminal/errors.ts";
import { jsonFlag, seedFlag } from "./flags/common.ts";
import { shortSeed } from "../play/seeds.ts";
import { VERSUS, wholeNumber } from "./flags/values.ts";
import { printOdds } from "../lab/reports/odds.ts";
import { breathe } from "../terminal/interrupt.ts";
import { stdout } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { jsonLine } from "../terminal/text.ts";

const MOST_SAMPLES = 1_000_000_000;

export function oddsCommand(): Command {
  const samples = `How many deals to try, if there are too many to count. Default: ${grouped(USUAL_SAMPLES)}.`;
  return new Command("odds")
    .summary("Work out the odds between hold'em hands or ranges.")
    .description("Say how often each of two to ten hold'em hands wins at a showdown.")
    .argument("[hands...]", "Two cards, random, or a range such as QQ+,AKs,A5s-A2s, with vs between hands.")
    .option("--board <cards>", 'The board so far, in quotes: --board "Kd 7h 2h".')
    .option("--dead <cards>", "Cards that nobody can have.")
    .option("--samples <number>", samples, wholeNumber("samples", 1, MOST_SAMPLES))
    .addOption(seedFlag())
    .addOption(jsonFlag("a line of JSON"))
    .action(
      async (words: string[], { json, seed = shortSeed(), ...flags }: OddsSettings & { json?: boolean }) => {
        const hands = words
          .join(" ")
          .split(VERSUS)
          .map((hand) => hand.trim());
        if (hands.length < 2)
          throw new UsageError('Give two hands or more, as in "parlour odds As Ah vs Ks Kh".');
        const odds = await workOut(hands, { ...flags, seed });
        if (json) stdout.write(`${jsonLine(odds.exact ? odds : { ...odds, seed })}\n`);
        else printOdds(hands, odds, seed);
      },
    );
}

async function workOut(hands: readonly string[], settings: OddsSettings): Promise<Odds> {
  const steps = oddsInSteps(hands, settings);
  let progress: Progress | undefined;
  try {
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      progress ??= new Progress(step.value.total, "deals");
      if (step.value.done > 0) progress.show(step.value.done);
      await breathe();
    }
  } finally {
    progress?.clear();
  }
}
