import type { Experiment, Result } from "@parlour/bots/internal";
import { at, counted, grouped, range } from "@parlour/core";
import { DataError, EXIT } from "../terminal/errors.ts";
import { RecordsFile } from "../files/records-file.ts";
import { withStopSignal, unlessStopped } from "../terminal/interrupt.ts";
import { stderr, stdout } from "../terminal/output.ts";
import { Progress, type Gauge } from "../terminal/progress.ts";
import { noThinking } from "./batch.ts";
import { batchesOf } from "./batches.ts";
import type { Plan } from "./plan.ts";
import type { Thinking } from "./move-timer.ts";

/** What to print as the games come in. `number` counts from 1. */
export interface Rows {
  readonly header: string;
  of(result: Result, number: number): string;
}

/** What is shown while the games are played. */
interface Display {
  readonly rows?: Rows;
  /** Stands in place of the progress bar, for a run whose length isn't known. */
  readonly gauge?: Gauge;
  /** Told of each game that is counted, with its record if the plan wants records. */
  readonly onGame?: (result: Result, record?: string) => void;
}

/**
 * Plays and counts an experiment's games, and gives each bot's thinking time. After Ctrl-C, or if the records can't be
 * written, it returns all the same, so that what was finished is reported.
 */
export async function runExperiment(
  experiment: Experiment,
  plan: Plan,
  flags: { readonly records?: string; readonly jobs?: number },
  { rows, gauge, onGame }: Display,
): Promise<Thinking[]> {
  const records = flags.records === undefined ? undefined : new RecordsFile(flags.records);
  const thinking = noThinking(experiment);
  const progress = new Progress(experiment.size);
  let done = 0;
  if (rows) stdout.write(rows.header);
  try {
    await withStopSignal(async (stop) => {
      for await (const batch of batchesOf(experiment, plan, flags.jobs, stop)) {
        const wanted = countUntilDecided(experiment, batch.results);
        records?.add(batch.records.slice(0, wanted).join(""));
        if (onGame) for (const game of range(wanted)) onGame(at(batch.results, game), batch.records[game]);
        batch.thinking.forEach(({ decisions, milliseconds }, bot) => {
          at(thinking, bot).decisions += decisions;
          at(thinking, bot).milliseconds += milliseconds;
        });
        if (rows)
          stdout.write(batch.results.map((result, index) => rows.of(result, done + index + 1)).join(""));
        done += wanted;
        if (experiment.isDecided) break;
        if (!(rows && stdout.isTerminal)) progress.show(done, gauge);
        await unlessStopped(stdout.breathe(), stop);
      }
    });
  } catch (error) {
    if (!(error instanceof DataError)) throw error;
    stderr.say(error.message, stderr.colours.red);
    process.exitCode = EXIT.badData;
  } finally {
    progress.clear();
    records?.close();
  }
  if (done < experiment.size && !experiment.isDecided) {
    stderr.say(
      `Stopped after ${grouped(done)} of ${counted(experiment.size, "game")}.`,
      stderr.colours.yellow,
    );
  }
  return thinking;
}

/** Says how many it counted. Threads run ahead of a verdict, and what they played past it is dropped. */
function countUntilDecided(experiment: Experiment, results: readonly Result[]): number {
  let taken = 0;
  while (taken < results.length && !experiment.isDecided) experiment.count(at(results, taken++));
  return taken;
}
