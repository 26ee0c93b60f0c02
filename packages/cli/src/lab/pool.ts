import type { Strategy } from "@parlour/bots";
import type { Experiment } from "@parlour/bots/internal/lab";
import { Foul } from "@parlour/bots/internal/seats";
import { at, messageOf } from "@parlour/core/internal/basics";
import { Tinypool } from "tinypool";
import { stderr } from "../terminal/output.ts";
import { playBatch, type Batch, type Span } from "./batch.ts";
import { DecisionLog, type OpenDecision } from "./decision-log.ts";
import type { Plan } from "./plan.ts";
import { allMoves, overran } from "./move-timer.ts";
import type { Task } from "./worker.ts";

const LOOK_EVERY = 25;
/** With no limit set, a decision that takes this long gets a word of advice. */
const SUSPICIOUSLY_LONG = 5_000;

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
  async play(span: Span): Promise<Batch[]> {
    if (span.from === span.to || this.#isClosed) return [];
    const decisionLog = DecisionLog.forGamesOf(this.#experiment.maxMoves);
    const abort = new AbortController();
    try {
      return [await this.#send(span, decisionLog, abort)];
    } catch (error) {
      const { signal } = abort;
      const decision = signal.aborted ? (signal.reason as OpenDecision) : decisionLog.openDecision;
      // With no bot thinking, the fault is the game's or ours, and must not pass for a forfeit.
      if (!decision) throw error;
      const foul = signal.aborted
        ? overran(this.#plan.moveTime ?? 0)
        : new Foul(`It crashed its thread: ${messageOf(error)}`);
      const parts = await Promise.all([
        this.play({ from: span.from, to: decision.game }),
        this.#forfeit(decision, foul),
        this.play({ from: decision.game + 1, to: span.to }),
      ]);
      return parts.flat();
    }
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await this.#workers.destroy();
  }

  async #send(span: Span, decisionLog: DecisionLog, abort: AbortController): Promise<Batch> {
    const watchdog = this.#watch(decisionLog, abort);
    try {
      const task: Task = { plan: this.#plan, span, decisionLog: decisionLog.memory };
      return JSON.parse((await this.#workers.run(task, { signal: abort.signal })) as string) as Batch;
    } finally {
      clearInterval(watchdog);
    }
  }

  /** Aborting a task ends its thread, which is the only way to stop an endless loop. */
  #watch(decisionLog: DecisionLog, abort: AbortController): NodeJS.Timeout {
    const { moveTime } = this.#plan;
    let seen: { thought: number | null; since: number } = { thought: null, since: 0 };
    return setInterval(() => {
      const { thought } = decisionLog;
      if (thought !== seen.thought) seen = { thought, since: performance.now() };
      if (thought === null || performance.now() - seen.since <= (moveTime ?? SUSPICIOUSLY_LONG)) return;
      const decision = decisionLog.openDecision;
      if (moveTime === undefined) this.#advise();
      else if (decision && decisionLog.thought === thought) abort.abort(decision);
    }, LOOK_EVERY);
  }

  #advise(): void {
    if (!this.#hasAdvised)
      stderr.say("A bot is very slow, or stuck. Ctrl-C stops the run, and --move-time sets a limit.");
    this.#hasAdvised = true;
  }

  /** Plays the lost game again from the decision log, with no bot in it, up to the decision that went wrong. */
  #forfeit({ game, choices }: OpenDecision, foul: Foul): Promise<Batch> {
    let played = 0;
    const standIns = this.#experiment.bots.map(({ name }): Strategy => ({
      name,
      choose: (turn) => {
        if (played === choices.length) throw foul;
        return at(allMoves(turn), at(choices, played++));
      },
    }));
    return playBatch(this.#experiment, this.#plan, { from: game, to: game + 1 }, { standIns });
  }
}
