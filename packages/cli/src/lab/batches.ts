import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import type { Experiment } from "@parlour/bots/internal";
import { range } from "@parlour/core";
import { isProgram } from "../runners/programs/command-line.ts";
import { playBatch, type Batch } from "./batch.ts";
import { mayStall, type Plan } from "./plan.ts";

// All in milliseconds. A batch is short enough for Ctrl-C and the progress line, and long enough to be worth sending.
const BATCH_TIME = 80;
const TIME_TO_JUDGE_BY = 250;
const WORTH_STARTING_THREADS = 1_500;

const MOST_GAMES_IN_A_BATCH = 2_000;
const BATCHES_AHEAD_PER_THREAD = 4;

/** Hands out the games in spans that grow, or shrink, until each takes about the same time. */
class Spans {
  readonly #size: number;
  #next = 0;
  #length = 1;
  #timePerGame = 0;

  constructor(size: number) {
    this.#size = size;
  }

  get areLeft(): boolean {
    return this.#next < this.#size;
  }

  get timeLeft(): number {
    return (this.#size - this.#next) * this.#timePerGame;
  }

  /** The indices of the next games. */
  take(): number[] {
    const from = this.#next;
    this.#next = Math.min(this.#size, from + this.#length);
    return range(this.#next - from).map((offset) => from + offset);
  }

  learnFrom({ results, milliseconds }: Batch): void {
    this.#timePerGame = milliseconds / results.length;
    this.#length = Math.ceil(
      Math.min(BATCH_TIME / this.#timePerGame, 4 * results.length, MOST_GAMES_IN_A_BATCH),
    );
  }
}

/**
 * Every game of an experiment, in order, until `stop`. Without `jobs`, it starts on this thread and moves to all the
 * cores once the work proves big enough. Games that may stall always get a thread, which can be ended.
 */
export async function* batchesOf(
  experiment: Experiment,
  plan: Plan,
  jobs: number | undefined,
  stop: AbortSignal,
): AsyncGenerator<Batch, void> {
  const spans = new Spans(experiment.size);
  const threads = Math.min(jobs ?? availableParallelism(), experiment.size);
  const needsThread = mayStall(plan);
  const began = performance.now();
  const wantsThreads = (): boolean =>
    threads > 1 &&
    (jobs !== undefined ||
      (performance.now() - began > TIME_TO_JUDGE_BY && spans.timeLeft > WORTH_STARTING_THREADS));

  while (spans.areLeft && !stop.aborted && !needsThread && !wantsThreads()) {
    const batch = await playBatch(experiment, plan, spans.take());
    spans.learnFrom(batch);
    yield batch;
    await setImmediate();
  }
  if (spans.areLeft && !stop.aborted) yield* fromThreads(experiment, plan, spans, threads, stop);
}

/** Only a few batches are ever ahead of the one awaited, so memory stays flat. */
async function* fromThreads(
  experiment: Experiment,
  plan: Plan,
  spans: Spans,
  threads: number,
  stop: AbortSignal,
): AsyncGenerator<Batch, void> {
  const { Pool } = await import("./pool.ts");
  // Each thread starts its own programs. These have only given their names.
  if (plan.bots.some(isProgram)) await (await import("../runners/programs/open-programs.ts")).closePrograms();
  const pool = new Pool(experiment, plan, threads, stop);
  const ahead: { readonly span: readonly number[]; readonly playing: Promise<Batch> }[] = [];
  try {
    for (;;) {
      while (spans.areLeft && !stop.aborted && ahead.length < threads * BATCHES_AHEAD_PER_THREAD) {
        const span = spans.take();
        const playing = pool.play(span);
        // A failure is met when its turn comes, and must not count as unhandled before then.
        playing.catch(() => undefined);
        ahead.push({ span, playing });
      }
      const next = ahead.shift();
      if (!next) return;
      const batch = await next.playing;
      yield batch;
      // After a stop, the games count up to the first that wasn't finished.
      if (batch.results.length < next.span.length) return;
      spans.learnFrom(batch);
    }
  } finally {
    pool.close();
  }
}
