import { setMaxListeners } from "node:events";
import type { Experiment } from "@parlour/bots/internal/lab";
import { range } from "@parlour/core/internal/basics";
import { isProgram } from "../bots/program/command-line.ts";
import { stderr } from "../terminal/output.ts";
import { joined, type Batch, type Span } from "./batch.ts";
import type { Plan } from "./plan.ts";
import { Runner } from "./runner.ts";

/** Gives each span to the first runner that is free. */
export class Pool {
  readonly #runners: readonly Runner[];
  readonly #idle: Runner[];
  readonly #waiting: ((runner: Runner) => void)[] = [];
  readonly #advice: string;
  #hasAdvised = false;

  constructor(experiment: Experiment, plan: Plan, threads: number, stop: AbortSignal) {
    const flushing = plan.bots.some(isProgram) ? " A program must flush its output after every answer." : "";
    this.#advice = `A bot is very slow, or stuck. Ctrl-C stops the run, and --move-time sets a limit.${flushing}`;
    // Each runner listens.
    setMaxListeners(0, stop);
    this.#runners = range(threads).map(() => new Runner(experiment, plan, stop, this.#advise));
    this.#idle = [...this.#runners];
  }

  /** The span's games, or after `stop`, as many of its first as were finished. */
  async play(span: Span): Promise<Batch> {
    const runner = this.#idle.pop() ?? (await new Promise<Runner>((resolve) => this.#waiting.push(resolve)));
    const batches: Batch[] = [];
    await runner.play(span, (batch) => batches.push(batch));
    const next = this.#waiting.shift();
    if (next) next(runner);
    else this.#idle.push(runner);
    return joined(batches);
  }

  close(): void {
    for (const runner of this.#runners) runner.close();
  }

  readonly #advise = (): void => {
    if (!this.#hasAdvised) stderr.say(this.#advice);
    this.#hasAdvised = true;
  };
}
