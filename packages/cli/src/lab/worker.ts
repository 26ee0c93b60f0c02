import type { Experiment } from "@parlour/bots/internal/lab";
import { claimUncaughtError } from "../modules/uncaught-errors.ts";
import { playBatch, type Span } from "./batch.ts";
import { DecisionLog } from "./decision-log.ts";
import { arenaOf, simulationOf, type Plan } from "./plan.ts";

export interface Task {
  readonly plan: Plan;
  readonly span: Span;
  readonly decisionLog: SharedArrayBuffer;
}

process.on("uncaughtException", (error) => {
  if (!claimUncaughtError(error)) throw error;
});

// A pool serves one plan.
let experiment: Experiment | undefined;

/** Gives the batch as JSON, which crosses between threads faster than its many small objects would. */
export default async function work({ plan, span, decisionLog }: Task): Promise<string> {
  experiment ??= await (plan.kind === "arena" ? arenaOf(plan) : simulationOf(plan));
  return JSON.stringify(
    await playBatch(experiment, plan, span, { decisionLog: new DecisionLog(decisionLog) }),
  );
}
