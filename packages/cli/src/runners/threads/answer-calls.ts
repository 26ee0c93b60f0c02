import { setTimeout } from "node:timers/promises";
import { parentPort } from "node:worker_threads";
import { messageOf } from "@parlour/core/internal";
import { locationOf } from "../../terminal/error-location.ts";
import { runCleanUps } from "../../terminal/shutdown.ts";
import { stderr, stdout } from "../../terminal/output.ts";
import { hurry } from "./closing.ts";
import { packError, type FromThread, type Service, type ToThread } from "./messages.ts";
import { currentOwner } from "./owners.ts";

/** The inside of a `Thread`: answers its calls, and reports what goes wrong between them. */
export function answerCalls<Offered extends Service<Offered>>(service: Offered): void {
  parentPort?.on(
    "message",
    (message: ToThread) =>
      void (message.type === "call" ? answer(service, message) : close(message.isHurried)),
  );

  process.on("uncaughtException", (error) => {
    // An error from a microtask has no owner, since Node drops its context before reporting it.
    const { name = "A module", fail } = currentOwner() ?? {};
    const problem = `left an error behind, outside any move: ${messageOf(error)}${locationOf(error)}`;
    // Its game may be long over, and no result may depend on timing, so a stray error costs a bot nothing.
    if (fail) fail(error);
    else post({ type: "stray", owner: name, problem, isFatal: false });
  });

  process.on("exit", () => {
    const owner = currentOwner();
    if (owner && !owner.fail)
      post({
        type: "stray",
        owner: owner.name,
        problem: "called process.exit() outside any move.",
        isFatal: true,
      });
  });
}

async function answer(
  service: Service<Record<string, unknown>>,
  { id, name, request }: ToThread & { type: "call" },
): Promise<void> {
  let reply: FromThread;
  try {
    reply = { type: "returned", id, value: await service[name]?.(request as never) };
  } catch (error) {
    reply = { type: "threw", id, error: packError(error) };
  }
  // So that what a bot printed is shown before its move.
  await Promise.all([stdout.sent(), stderr.sent()]);
  post(reply);
}

/** Timers that are due run first, so that even the last move's errors are told. */
async function close(isHurried: boolean): Promise<void> {
  if (isHurried) hurry();
  await setTimeout(0);
  await runCleanUps();
  process.exit();
}

function post(message: FromThread): void {
  parentPort?.postMessage(message);
}
