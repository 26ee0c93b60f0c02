import { setMaxListeners } from "node:events";
import type { Experiment } from "@parlour/bots/internal";
import { range } from "@parlour/core";
import { isProgram } from "../runners/programs/command-line.ts";
import { isModuleBot } from "../runners/find-bot.ts";
import { stderr } from "../terminal/output.ts";
import { joined, reordered, type Batch } from "./batch.ts";
import type { Plan } from "./plan.ts";
import { LabThread } from "./lab-thread.ts";

/**
 * One of the `--jobs`. Where a bot could remember a deal, the games that repeat one from the other side are played in a
 * second thread, after the first has finished. It starts only if there are any.
 */
interface Job {
  readonly first: LabThread;
  readonly second: LabThread;
}

/** Gives each batch of games to the first job that is free. */
export class Pool {
  readonly #jobs: readonly Job[];
  readonly #idle: Job[];
  readonly #waiting: ((job: Job) => void)[] = [];
  readonly #needsSecondThread: (game: number) => boolean;
  readonly #advice: string;
  #hasAdvised = false;

  constructor(experiment: Experiment, plan: Plan, size: number, stop: AbortSignal) {
    const flushing = plan.bots.some(isProgram) ? " A program must flush its output after every answer." : "";
    this.#advice = `A bot is very slow, or stuck. Ctrl-C stops the run, and --move-time sets a limit.${flushing}`;
    // Each thread listens.
    setMaxListeners(0, stop);
    const thread = (): LabThread => new LabThread(experiment, plan, stop, this.#advise);
    this.#jobs = range(size).map(() => ({ first: thread(), second: thread() }));
    this.#idle = [...this.#jobs];
    const mayRemember = mayRememberDeals(plan);
    this.#needsSecondThread = (game) => mayRemember && experiment.isReturnGame(game);
  }

  /** The games in order, or after `stop`, as many of the first as were finished. */
  async play(games: readonly number[]): Promise<Batch> {
    const job = this.#idle.pop() ?? (await new Promise<Job>((resolve) => this.#waiting.push(resolve)));
    const forFirst = games.filter((game) => !this.#needsSecondThread(game));
    const forSecond = games.filter(this.#needsSecondThread);
    const batches: Batch[] = [];
    await job.first.play(forFirst, (batch) => batches.push(batch));
    await job.second.play(forSecond, (batch) => batches.push(batch));
    const next = this.#waiting.shift();
    if (next) next(job);
    else this.#idle.push(job);
    const batch = joined(batches);
    return forSecond.length === 0 ? batch : reordered(batch, [...forFirst, ...forSecond], games);
  }

  close(): void {
    for (const { first, second } of this.#jobs) {
      first.close();
      second.close();
    }
  }

  readonly #advise = (): void => {
    if (!this.#hasAdvised) stderr.say(this.#advice);
    this.#hasAdvised = true;
  };
}

/**
 * A module remembers whatever its thread has seen. A program's process keeps to one seat, so it meets a deal again only if
 * the program plays against itself.
 */
function mayRememberDeals({ bots }: Plan): boolean {
  return bots.some((bot, index) => isModuleBot(bot) || (isProgram(bot) && bots.indexOf(bot) < index));
}
