import { setImmediate } from "node:timers/promises";
import { exit, EXIT } from "../failures/failures.ts";

function exitNow(): void {
  exit(EXIT.interrupted);
}

let onInterrupt = exitNow;

/** What Ctrl-C does, whether it comes as a signal or as a key in raw mode. */
export function interrupt(): void {
  onInterrupt();
}

export function listenForInterrupts(): void {
  process.on("SIGINT", interrupt);
}

/** While `work` runs, the first Ctrl-C only asks it to stop. A second one ends the process. */
export async function interruptible<Result>(work: (stop: AbortSignal) => Promise<Result>): Promise<Result> {
  const controller = new AbortController();
  onInterrupt = () => {
    onInterrupt = exitNow;
    controller.abort();
  };
  try {
    return await work(controller.signal);
  } finally {
    onInterrupt = exitNow;
  }
}

/** A handler can't run while someone's code is in an endless loop, so for that long Ctrl-C is left to the system. */
export async function withSystemInterrupt<Result>(work: () => Promise<Result>): Promise<Result> {
  process.off("SIGINT", interrupt);
  try {
    return await work();
  } finally {
    listenForInterrupts();
  }
}

/** Lets Ctrl-C be heard in the middle of a search. */
export function breathe(): Promise<void> {
  return setImmediate();
}
