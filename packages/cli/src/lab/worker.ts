import type { Experiment } from "@parlour/bots/internal";
import { claimStray } from "../modules/strays.ts";
import { playBatch, type Span } from "./batch.ts";
import { Logbook } from "./logbook.ts";
import { arenaOf, simulationOf, type Plan } from "./plan.ts";

export interface Task {
  readonly plan: Plan;
  readonly span: Span;
  readonly logbook: SharedArrayBuffer;
}

process.on("uncaughtException", (error) => {
  if (!claimStray(error)) throw error;
});

// A pool serves one plan.
let experiment: Experiment | undefined;

/** Gives the batch as JSON, which crosses between threads faster than its many small objects would. */
export default async function work({ plan, span, logbook }: Task): Promise<string> {
  experiment ??= await (plan.kind === "arena" ? arenaOf(plan) : simulationOf(plan));
  return JSON.stringify(await playBatch(experiment, plan, span, { logbook: new Logbook(logbook) }));
}
