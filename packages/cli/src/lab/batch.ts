import type { Strategy } from "@parlour/bots";
import type { Experiment, Result } from "@parlour/bots/internal";
import { at } from "@parlour/core";
import { matchText } from "@parlour/table/internal";
import type { DecisionLog } from "./decision-log.ts";
import type { Outbox } from "./outbox.ts";
import type { Plan } from "./plan.ts";
import { MoveTimer, type Thinking } from "./move-timer.ts";

export interface Batch {
  readonly results: Result[];
  /** A line for each game, if the plan wants them. */
  readonly records: readonly string[];
  /** By bot. */
  readonly thinking: readonly Thinking[];
  readonly milliseconds: number;
}

interface Extras {
  readonly decisionLog?: DecisionLog;
  /** They take the bots' places. */
  readonly standIns?: readonly Strategy[];
  /** Each game is left here too, as soon as it is finished. The batch ends early if there is no more room. */
  readonly outbox?: Outbox;
}

/** Plays the games with these indices on this thread. */
export async function playBatch(
  experiment: Experiment,
  plan: Plan,
  games: readonly number[],
  { decisionLog, standIns, outbox }: Extras = {},
): Promise<Batch> {
  const began = performance.now();
  const thinking = noThinking(experiment);
  const timer = new MoveTimer(plan.moveTime, decisionLog);
  const bots = standIns ?? experiment.bots.map((bot, index) => timer.over(bot, at(thinking, index)));
  const results: Result[] = [];
  const records: string[] = [];
  for (const game of games) {
    timer.gameIndex = game;
    const fixture = experiment.fixture(game);
    const run = experiment.begin(fixture, bots);
    const playing = run.play();
    if (playing) await playing;
    const result = experiment.resultOf(fixture, run);
    const record = plan.wantsRecords ? matchText([experiment.recordOf(fixture, run)]) : "";
    results.push(result);
    if (record) records.push(record);
    if (outbox && !outbox.add(JSON.stringify([result, record]))) break;
  }
  return { results, records, thinking, milliseconds: performance.now() - began };
}

/** What is left of a batch that was never handed over: the games in an outbox's lines, without their times. */
export function batchFromOutbox(experiment: Experiment, lines: readonly string[]): Batch {
  const games = lines.map((line) => JSON.parse(line) as [Result, string]);
  return {
    results: games.map(([result]) => result),
    records: games.map(([, record]) => record),
    thinking: noThinking(experiment),
    milliseconds: 0,
  };
}

export function noThinking({ bots }: Experiment): Thinking[] {
  return bots.map(() => ({ decisions: 0, milliseconds: 0 }));
}

/** Batches that follow each other, as one. */
export function joined(batches: readonly Batch[]): Batch {
  const total = (part: (batch: Batch) => number): number =>
    batches.reduce((sum, batch) => sum + part(batch), 0);
  return {
    results: batches.flatMap(({ results }) => results),
    records: batches.flatMap(({ records }) => records),
    thinking: (batches[0]?.thinking ?? []).map((_, bot) => ({
      decisions: total(({ thinking }) => at(thinking, bot).decisions),
      milliseconds: total(({ thinking }) => at(thinking, bot).milliseconds),
    })),
    milliseconds: total(({ milliseconds }) => milliseconds),
  };
}

/** The same games, which were played in the order of `played`, in the order of `wanted` and up to the first that is missing. */
export function reordered(batch: Batch, played: readonly number[], wanted: readonly number[]): Batch {
  const places = new Map(played.slice(0, batch.results.length).map((game, place) => [game, place]));
  const order: number[] = [];
  for (const game of wanted) {
    const place = places.get(game);
    if (place === undefined) break;
    order.push(place);
  }
  return {
    ...batch,
    results: order.map((place) => at(batch.results, place)),
    records: order.flatMap((place) => batch.records[place] ?? []),
  };
}
