import type { Strategy } from "@parlour/bots";
import type { Experiment } from "@parlour/bots/internal";
import { at } from "@parlour/core";
import { overran } from "../runners/move-time.ts";
import { isProgram } from "../runners/programs/command-line.ts";
import { DataError } from "../terminal/errors.ts";
import { Thread, ThreadEnded } from "../runners/threads/thread.ts";
import { unlessStopped } from "../terminal/interrupt.ts";
import { playBatch, batchFromOutbox, type Batch } from "./batch.ts";
import { MoveNumbers } from "./move-numbers.ts";
import { DecisionLog, type OpenDecision } from "./decision-log.ts";
import { Outbox } from "./outbox.ts";
import type { Plan } from "./plan.ts";

interface Task {
  readonly plan: Plan;
  readonly games: readonly number[];
  readonly decisionLog: SharedArrayBuffer;
  readonly outbox: SharedArrayBuffer;
}

export interface LabService {
  /** Gives a batch as JSON. It may end before the games do. */
  play(task: Task): Promise<string>;
}

/** How a thread ended in mid-batch, and the decision that is to blame, if one is. */
interface ThreadFailure {
  readonly foul: ThreadEnded;
  readonly decision: OpenDecision | null;
}

/** With no limit set, a decision that takes this long gets a word of advice. */
const SUSPICIOUSLY_LONG = 5_000;

/** A program that overruns is ended by its own thread, which gets this long to do so, and so keeps its rival running. */
const TIME_TO_END_A_PROGRAM = 500;

/** Plays games in a thread, one batch at a time, and outlives the bots that hang or end that thread. */
export class LabThread {
  readonly #experiment: Experiment;
  readonly #plan: Plan;
  readonly #stop: AbortSignal;
  readonly #onSlowBot: () => void;
  readonly #thread = new Thread<LabService>("lab");
  #outbox = new Outbox();

  constructor(experiment: Experiment, plan: Plan, stop: AbortSignal, onSlowBot: () => void) {
    this.#experiment = experiment;
    this.#plan = plan;
    this.#stop = stop;
    this.#onSlowBot = onSlowBot;
  }

  /** Gives `keep` the games in order. After `stop` it gives those that were finished, and plays no more. */
  async play(games: readonly number[], keep: (batch: Batch) => void): Promise<void> {
    let next = 0;
    let retried: number | undefined;
    const advance = (batch: Batch): void => {
      next += batch.results.length;
      keep(batch);
    };
    while (next < games.length && !this.#stop.aborted) {
      const failure = await this.#send(games.slice(next), advance);
      if (failure?.decision) {
        const lost = games.indexOf(failure.decision.game);
        await this.play(games.slice(next, lost), advance);
        if (next === lost) advance(await this.#forfeit(failure.decision, failure.foul));
      } else if (failure) {
        // With no decision to blame, it must not pass for a forfeit.
        if (retried === next)
          throw new DataError(
            `Game ${at(games, next) + 1} can't be finished: a module keeps ending its thread. ${failure.foul.message}`,
          );
        retried = next;
      }
    }
  }

  close(): void {
    this.#thread.close();
  }

  async #send(games: readonly number[], keep: (batch: Batch) => void): Promise<ThreadFailure | undefined> {
    const plan = this.#plan;
    const log = DecisionLog.forGamesOf(this.#experiment.maxMoves);
    const outbox = this.#outbox;
    outbox.clear();
    let overdue: OpenDecision | undefined;
    const slack = plan.bots.some(isProgram) ? TIME_TO_END_A_PROGRAM : 0;
    const watchdog = log.watch((plan.moveTime ?? SUSPICIOUSLY_LONG) + slack, (decision) => {
      if (plan.moveTime === undefined) {
        this.#onSlowBot();
      } else {
        overdue = decision;
        this.#thread.end(new ThreadEnded(overran(plan.moveTime)));
      }
    });
    const task = { plan, games, decisionLog: log.memory, outbox: outbox.memory };
    let json: string | undefined;
    try {
      json = await unlessStopped(this.#thread.call("play", task), this.#stop);
      return undefined;
    } catch (foul) {
      if (!(foul instanceof ThreadEnded)) throw foul;
      // A worker takes a moment to end, and may write on.
      this.#outbox = new Outbox();
      const decision = overdue ?? (foul.isStray ? null : log.openDecision);
      return { foul, decision };
    } finally {
      clearInterval(watchdog);
      // An overdue bot may have answered after all, but its game is lost.
      const finished = overdue ? games.indexOf(overdue.game) : games.length;
      keep(
        json
          ? (JSON.parse(json) as Batch)
          : batchFromOutbox(this.#experiment, outbox.lines.slice(0, finished)),
      );
    }
  }

  /** Plays the lost game again from the decision log, with no bot in it, up to the decision that went wrong. */
  #forfeit({ game, choices }: OpenDecision, foul: ThreadEnded): Promise<Batch> {
    let played = 0;
    const standIns = this.#experiment.bots.map(({ name }): Strategy => ({
      name,
      choose: (turn) => {
        if (played === choices.length) throw foul;
        return new MoveNumbers(turn).moveNumbered(at(choices, played++));
      },
    }));
    return playBatch(this.#experiment, this.#plan, [game], { standIns });
  }
}
