import type { Experiment } from "@parlour/bots/internal";
import { loadModuleBot } from "../runners/modules/load-bot.ts";
import { playBatch } from "./batch.ts";
import { DecisionLog } from "./decision-log.ts";
import { Outbox } from "./outbox.ts";
import { arenaOf, mayStall, simulationOf } from "./plan.ts";
import type { LabService } from "./lab-thread.ts";
import { answerCalls } from "../runners/threads/answer-calls.ts";

// A thread serves one plan.
let experiment: Experiment | undefined;

answerCalls<LabService>({
  async play({ plan, games, ...memory }) {
    experiment ??= await (plan.kind === "arena" ? arenaOf : simulationOf)(plan, loadModuleBot);
    const decisionLog = new DecisionLog(memory.decisionLog);
    const outbox = mayStall(plan) ? new Outbox(memory.outbox) : undefined;
    // JSON crosses between threads faster than its many small objects would.
    return JSON.stringify(await playBatch(experiment, plan, games, { decisionLog, outbox }));
  },
});
