import type { Experiment } from "@parlour/bots/internal/lab";
import { range } from "@parlour/core/internal/basics";
import { stderr } from "../terminal/output.ts";
import type { Batch, Span } from "./batch.ts";
import type { Plan } from "./plan.ts";
import { Runner } from "./runner.ts";

/** A span that is being played, or is waiting for a thread. */
export interface Job {
  readonly span: Span;
  /** Its games so far, in order. */
  readonly batches: readonly Batch[];
  readonly done: Promise<void>;
}

/** Gives each span to the first runner that is free. */
export class Pool {
  readonly #runners: readonly Runner[];
  readonly #idle: Runner[];
  readonly #waiting: ((runner: Runner) => void)[] = [];
  #hasAdvised = false;

  constructor(experiment: Experiment, plan: Plan, threads: number) {
    this.#runners = range(threads).map(() => new Runner(experiment, plan, this.#advise));
    this.#idle = [...this.#runners];
  }

  play(span: Span): Job {
    const batches: Batch[] = [];
    const done = this.#withRunner((runner) => runner.play(span, (batch) => batches.push(batch)));
    // A failure is met when its turn comes, and must not count as unhandled before then.
    done.catch(() => undefined);
    return { span, batches, done };
  }

  close(): void {
    for (const runner of this.#runners) runner.close();
  }

  async #withRunner(work: (runner: Runner) => Promise<void>): Promise<void> {
    const runner = this.#idle.pop() ?? (await new Promise<Runner>((resolve) => this.#waiting.push(resolve)));
    try {
      await work(runner);
    } finally {
      const next = this.#waiting.shift();
      if (next) next(runner);
      else this.#idle.push(runner);
    }
  }

  readonly #advise = (): void => {
    if (!this.#hasAdvised)
      stderr.say("A bot is very slow, or stuck. Ctrl-C stops the run, and --move-time sets a limit.");
    this.#hasAdvised = true;
  };
}
