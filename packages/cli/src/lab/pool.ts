import type { Strategy } from "@parlour/bots";
import { Foul, type Experiment } from "@parlour/bots/internal";
import { at, messageOf } from "@parlour/core/internal";
import { Tinypool } from "tinypool";
import { stderr } from "../terminal/output.ts";
import { playBatch, type Batch, type Span } from "./batch.ts";
import { Logbook } from "./logbook.ts";
import type { Plan } from "./plan.ts";
import { allMoves, overran } from "./watch.ts";
import type { Task } from "./worker.ts";

const LOOK_EVERY = 25;
/** With no limit set, a decision that takes this long gets a word of advice. */
const SUSPICIOUSLY_LONG = 10_000;
/** A worker may die of what a bot left behind in an earlier batch. If fresh ones die too, no bot is to blame. */
const MOST_TRIES = 3;

/** Worker threads that play batches, and outlive the bots that hang or crash them. */
export class Pool {
  readonly #experiment: Experiment;
  readonly #plan: Plan;
  readonly #workers: Tinypool;
  #isClosed = false;
  #hasAdvised = false;

  constructor(experiment: Experiment, plan: Plan, threads: number) {
    this.#experiment = experiment;
    this.#plan = plan;
    const filename = new URL("worker.js", import.meta.url).href;
    this.#workers = new Tinypool({ filename, minThreads: threads, maxThreads: threads });
    // An idle worker that dies is replaced, and has lost nothing.
    this.#workers.on("error", () => undefined);
  }

  /** The span's games in order, in one batch or several. */
  async play(span: Span, tries = 1): Promise<Batch[]> {
    if (span.from === span.to || this.#isClosed) return [];
    const logbook = Logbook.forGamesOf(this.#experiment.maxMoves);
    try {
      return [await this.#send(span, logbook)];
    } catch (error) {
      const { latest } = logbook;
      if (!latest && tries === MOST_TRIES) throw error;
      if (!latest) return this.play(span, tries + 1);
      const foul = error instanceof Foul ? error : new Foul(`It crashed its thread: ${messageOf(error)}`);
      const parts = await Promise.all([
        this.play({ from: span.from, to: latest.game }),
        this.#forfeit(latest.game, latest.choices, foul),
        this.play({ from: latest.game + 1, to: span.to }),
      ]);
      return parts.flat();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#workers.destroy();
  }

  async #send(span: Span, logbook: Logbook): Promise<Batch> {
    const abort = new AbortController();
    const watchdog = this.#watch(logbook, abort);
    try {
      const task: Task = { plan: this.#plan, span, logbook: logbook.memory };
      return JSON.parse((await this.#workers.run(task, { signal: abort.signal })) as string) as Batch;
    } catch (error) {
      throw abort.signal.aborted ? abort.signal.reason : error;
    } finally {
      clearInterval(watchdog);
    }
  }

  /** Aborting a task ends its thread, which is the only way to stop an endless loop. */
  #watch(logbook: Logbook, abort: AbortController): NodeJS.Timeout {
    const { moveTime } = this.#plan;
    let seen: { thought: number | null; since: number } = { thought: null, since: 0 };
    return setInterval(() => {
      const { thought } = logbook;
      if (thought !== seen.thought) seen = { thought, since: performance.now() };
      if (thought === null || performance.now() - seen.since <= (moveTime ?? SUSPICIOUSLY_LONG)) return;
      if (moveTime === undefined) this.#advise();
      else abort.abort(overran(moveTime));
    }, LOOK_EVERY);
  }

  #advise(): void {
    if (!this.#hasAdvised)
      stderr.say("A bot is very slow, or stuck. Ctrl-C stops the run, and --move-time sets a limit.");
    this.#hasAdvised = true;
  }

  /** Plays the lost game again from the logbook, with no bot in it, up to the decision that went wrong. */
  #forfeit(game: number, choices: readonly number[], foul: Foul): Promise<Batch> {
    let played = 0;
    const standIns = this.#experiment.bots.map(({ name }): Strategy => ({
      name,
      choose: (turn) => {
        if (played === choices.length) throw foul;
        return at(allMoves(this.#experiment.game, turn), at(choices, played++));
      },
    }));
    return playBatch(this.#experiment, this.#plan, { from: game, to: game + 1 }, { standIns });
  }
}
