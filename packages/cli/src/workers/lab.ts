import type { Experiment } from "@parlour/bots/internal/lab";
import { loadModuleBot } from "../bots/load-module.ts";
import { playBatch } from "../lab/batch.ts";
import { DecisionLog } from "../lab/decision-log.ts";
import { arenaOf, simulationOf } from "../lab/plan.ts";
import type { LabService } from "../lab/runner.ts";
import { serve } from "../modules/serve.ts";

// A thread serves one plan.
let experiment: Experiment | undefined;

serve({
  async play({ plan, span, step, memory }, send) {
    experiment ??= await (plan.kind === "arena" ? arenaOf : simulationOf)(plan, loadModuleBot);
    const decisionLog = new DecisionLog(memory);
    for (let from = span.from; from < span.to; from += step) {
      const to = Math.min(from + step, span.to);
      // JSON crosses between threads faster than its many small objects would.
      send(JSON.stringify(await playBatch(experiment, plan, { from, to }, { decisionLog })));
    }
  },
} satisfies LabService);
