import type { Grade } from "@parlour/bots";
import { Foul } from "@parlour/bots/internal";
import { counted } from "@parlour/core";
import { overran } from "../runners/move-time.ts";
import { isProgram } from "../runners/programs/command-line.ts";
import { Thread, ThreadEnded } from "../runners/threads/thread.ts";
import { unlessStopped, withStopSignal } from "../terminal/interrupt.ts";
import { stderr } from "../terminal/output.ts";
import { Progress } from "../terminal/progress.ts";
import { printable } from "../terminal/text.ts";
import { DecisionLog } from "./decision-log.ts";
import type { Refusal } from "./entrants.ts";

// All in milliseconds.
const SHOWN_EVERY = 100;
const SUSPICIOUSLY_LONG = 5_000;
/** A program that overruns is ended by its own thread, which gets this long to do so. */
const TIME_TO_END_A_PROGRAM = 500;

/** All that a grade needs but the bot, as plain data. */
export interface GradePlan {
  /** An id or a path, as the call gave it. */
  readonly game: string;
  readonly options: object;
  readonly samples: number;
  readonly seed: string;
  /** In milliseconds. */
  readonly moveTime: number | undefined;
}

interface Candidate {
  readonly source: string;
  readonly label: string;
}

export interface GradeService {
  /** Works the game out, or refuses it. */
  build(plan: GradePlan): Promise<void>;
  /** Rejects with a `Foul` if the bot is at fault. */
  grade(task: Candidate & { plan: GradePlan; decisionLog: SharedArrayBuffer }): Promise<Grade>;
}

export interface GradeReport {
  /** Best first. */
  readonly grades: readonly (Grade & { readonly source: string })[];
  readonly refused: readonly Refusal[];
}

/** Grades bots one after another in a thread, so that one which hangs or exits costs only its own grade. */
export class Grader {
  readonly #plan: GradePlan;
  readonly #thread = new Thread<GradeService>("grade");

  constructor(plan: GradePlan) {
    this.#plan = plan;
  }

  /** Rejects if the game can't be graded. */
  build(): Promise<void> {
    return this.#thread.call("build", this.#plan);
  }

  /** After Ctrl-C, it gives the grades that were finished. */
  async gradeAll(candidates: readonly Candidate[]): Promise<GradeReport> {
    const grades: GradeReport["grades"][number][] = [];
    const refused: Refusal[] = [];
    await withStopSignal(async (stop) => {
      for (const [done, candidate] of candidates.entries()) {
        const { source, label: bot } = candidate;
        try {
          const grade = await this.#grade(candidate, done / candidates.length, stop);
          if (!grade) return;
          grades.push({ ...grade, source });
        } catch (error) {
          if (!(error instanceof Foul)) throw error;
          refused.push({ bot, source, why: error.message });
        }
      }
    });
    const done = grades.length + refused.length;
    if (done < candidates.length)
      stderr.say(`Stopped after ${done} of ${counted(candidates.length, "bot")}.`, stderr.colours.yellow);
    return { grades: grades.sort((one, other) => one.exploitability - other.exploitability), refused };
  }

  async #grade(candidate: Candidate, shareDone: number, stop: AbortSignal): Promise<Grade | undefined> {
    const plan = this.#plan;
    const log = DecisionLog.forGamesOf(1);
    const slack = isProgram(candidate.source) ? TIME_TO_END_A_PROGRAM : 0;
    const watchdog = log.watch((plan.moveTime ?? SUSPICIOUSLY_LONG) + slack, () => {
      clearInterval(watchdog);
      if (plan.moveTime !== undefined) this.#thread.end(new ThreadEnded(overran(plan.moveTime)));
      else
        stderr.say(
          `${candidate.label} is very slow, or stuck. Ctrl-C stops the run, and --move-time sets a limit.`,
        );
    });
    const progress = new Progress(1);
    const ticker = setInterval(() => {
      progress.show(log.decisionsMade, (answers, width) => ({
        bar: "█".repeat(Math.floor(width * shareDone)).padEnd(width, "░"),
        text: `${printable(candidate.label)} has given ${counted(answers, "answer")}`,
      }));
    }, SHOWN_EVERY);
    try {
      return await unlessStopped(
        this.#thread.call("grade", { ...candidate, plan, decisionLog: log.memory }),
        stop,
      );
    } finally {
      clearInterval(watchdog);
      clearInterval(ticker);
      progress.clear();
    }
  }
}
