import type { Experiment } from "@parlour/bots/internal";
import { loadModuleBot } from "../bots/load-module.ts";
import { playBatch } from "../lab/batch.ts";
import { DecisionLog } from "../lab/decision-log.ts";
import { Outbox } from "../lab/outbox.ts";
import { arenaOf, mayStall, simulationOf } from "../lab/plan.ts";
import type { LabService } from "../lab/lab-thread.ts";
import { answerCalls } from "../modules/answer-calls.ts";

// A thread serves one plan.
let experiment: Experiment | undefined;

answerCalls<LabService>({
  async play({ plan, span, ...memory }) {
    experiment ??= await (plan.kind === "arena" ? arenaOf : simulationOf)(plan, loadModuleBot);
    const decisionLog = new DecisionLog(memory.decisionLog);
    const outbox = mayStall(plan) ? new Outbox(memory.outbox) : undefined;
    // JSON crosses between threads faster than its many small objects would.
    return JSON.stringify(await playBatch(experiment, plan, span, { decisionLog, outbox }));
  },
});
