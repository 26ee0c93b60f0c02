import { setMaxListeners } from "node:events";
import type { Experiment } from "@parlour/bots/internal";
import { range } from "@parlour/core";
import { isProgram } from "../runners/programs/command-line.ts";
import { stderr } from "../terminal/output.ts";
import { joined, type Batch, type Span } from "./batch.ts";
import type { Plan } from "./plan.ts";
import { LabThread } from "./lab-thread.ts";

/** Gives each span to the first thread that is free. */
export class Pool {
  readonly #threads: readonly LabThread[];
  readonly #idle: LabThread[];
  readonly #waiting: ((thread: LabThread) => void)[] = [];
  readonly #advice: string;
  #hasAdvised = false;

  constructor(experiment: Experiment, plan: Plan, size: number, stop: AbortSignal) {
    const flushing = plan.bots.some(isProgram) ? " A program must flush its output after every answer." : "";
    this.#advice = `A bot is very slow, or stuck. Ctrl-C stops the run, and --move-time sets a limit.${flushing}`;
    // Each thread listens.
    setMaxListeners(0, stop);
    this.#threads = range(size).map(() => new LabThread(experiment, plan, stop, this.#advise));
    this.#idle = [...this.#threads];
  }

  /** The span's games, or after `stop`, as many of its first as were finished. */
  async play(span: Span): Promise<Batch> {
    const thread =
      this.#idle.pop() ?? (await new Promise<LabThread>((resolve) => this.#waiting.push(resolve)));
    const batches: Batch[] = [];
    await thread.play(span, (batch) => batches.push(batch));
    const next = this.#waiting.shift();
    if (next) next(thread);
    else this.#idle.push(thread);
    return joined(batches);
  }

  close(): void {
    for (const thread of this.#threads) thread.close();
  }

  readonly #advise = (): void => {
    if (!this.#hasAdvised) stderr.say(this.#advice);
    this.#hasAdvised = true;
  };
}
