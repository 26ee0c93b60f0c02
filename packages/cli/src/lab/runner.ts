import type { Strategy } from "@parlour/bots";
import type { Experiment } from "@parlour/bots/internal/lab";
import { at } from "@parlour/core/internal/basics";
import { DataError } from "../failures/failures.ts";
import { Thread, ThreadEnded } from "../modules/thread.ts";
import { playBatch, type Batch, type Span } from "./batch.ts";
import { Choices } from "./choices.ts";
import { DecisionLog, type OpenDecision } from "./decision-log.ts";
import { overran } from "./move-timer.ts";
import { mayStall, type Plan } from "./plan.ts";

interface Task {
  readonly plan: Plan;
  readonly span: Span;
  /** How many games to play before handing them over. */
  readonly step: number;
  /** That of a decision log. */
  readonly memory: SharedArrayBuffer;
}

// eslint-disable-next-line @typescript-eslint/consistent-type-definitions -- An interface is no Record.
export type LabService = {
  /** Sends each batch as JSON. */
  play(task: Task, send: (part: string) => void): Promise<void>;
};

/** How a thread ended in mid-span, and the decision that is to blame, if one is. */
interface Mishap {
  readonly foul: ThreadEnded;
  readonly decision: OpenDecision | null;
}

const LOOK_EVERY = 25;
/** With no limit set, a decision that takes this long gets a word of advice. */
const SUSPICIOUSLY_LONG = 5_000;

/** Plays spans of games in a thread, one span at a time, and outlives the bots that hang or end that thread. */
export class Runner {
  readonly #experiment: Experiment;
  readonly #plan: Plan;
  readonly #onSlowBot: () => void;
  readonly #thread = new Thread<LabService>("lab");

  constructor(experiment: Experiment, plan: Plan, onSlowBot: () => void) {
    this.#experiment = experiment;
    this.#plan = plan;
    this.#onSlowBot = onSlowBot;
  }

  /** Gives `keep` the span's games in order, as they are finished. */
  async play({ from, to }: Span, keep: (batch: Batch) => void): Promise<void> {
    let next = from;
    let retried: number | undefined;
    const advance = (batch: Batch): void => {
      next += batch.results.length;
      keep(batch);
    };
    while (next < to) {
      const mishap = await this.#send({ from: next, to }, advance);
      if (mishap?.decision) {
        await this.play({ from: next, to: mishap.decision.game }, advance);
        advance(await this.#forfeit(mishap.decision, mishap.foul));
      } else if (mishap) {
        // With no decision to blame, it must not pass for a forfeit.
        if (retried === next)
          throw new DataError(
            `Game ${next + 1} can't be finished: a module keeps ending its thread. ${mishap.foul.message}`,
          );
        retried = next;
      }
    }
  }

  close(): void {
    this.#thread.close();
  }

  async #send(span: Span, keep: (batch: Batch) => void): Promise<Mishap | undefined> {
    const plan = this.#plan;
    const log = DecisionLog.forGamesOf(this.#experiment.maxMoves);
    // What is still inside a thread that stalls is out of reach.
    const step = mayStall(plan) ? 1 : span.to - span.from;
    let overdue: OpenDecision | undefined;
    const watchdog = watch(log, plan.moveTime ?? SUSPICIOUSLY_LONG, (decision) => {
      if (plan.moveTime === undefined) {
        this.#onSlowBot();
      } else {
        overdue = decision;
        this.#thread.end(new ThreadEnded(overran(plan.moveTime).message));
      }
    });
    try {
      await this.#thread.call("play", { plan, span, step, memory: log.memory }, (part) => {
        keep(JSON.parse(part) as Batch);
      });
      return undefined;
    } catch (foul) {
      if (!(foul instanceof ThreadEnded)) throw foul;
      return { foul, decision: overdue ?? (foul.isStray ? null : log.openDecision) };
    } finally {
      clearInterval(watchdog);
    }
  }

  /** Plays the lost game again from the decision log, with no bot in it, up to the decision that went wrong. */
  #forfeit({ game, choices }: OpenDecision, foul: ThreadEnded): Promise<Batch> {
    let played = 0;
    const standIns = this.#experiment.bots.map(({ name }): Strategy => ({
      name,
      choose: (turn) => {
        if (played === choices.length) throw foul;
        return new Choices(turn).moveNumbered(at(choices, played++));
      },
    }));
    return playBatch(this.#experiment, this.#plan, { from: game, to: game + 1 }, { standIns });
  }
}

/** Calls `onOverdue` for as long as one decision has been open for more than `limit` milliseconds. */
function watch(log: DecisionLog, limit: number, onOverdue: (decision: OpenDecision) => void): NodeJS.Timeout {
  let seen: { thought: number | null; since: number } = { thought: null, since: 0 };
  return setInterval(() => {
    const { thought } = log;
    if (thought !== seen.thought) seen = { thought, since: performance.now() };
    if (thought === null || performance.now() - seen.since <= limit) return;
    const decision = log.openDecision;
    if (decision && log.thought === thought) onOverdue(decision);
  }, LOOK_EVERY);
}
