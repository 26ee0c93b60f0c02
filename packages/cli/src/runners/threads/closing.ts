import { parentPort } from "node:worker_threads";
import { interruption } from "../../terminal/interrupt.ts";
import type { FromThread } from "./messages.ts";

let wasToldToHurry = false;

/** Whether the command has had a signal, and so has under a second to end. A worker learns it when it is closed. */
export function isHurried(): boolean {
  return wasToldToHurry || interruption() !== undefined;
}

export function hurry(): void {
  wasToldToHurry = true;
}

/** In a worker, asks not to be ended until its clean-up has had this many milliseconds. */
export function needTimeToClose(milliseconds: number): void {
  parentPort?.postMessage({ type: "needs-time", milliseconds } satisfies FromThread);
}
