import { addAbortListener } from "node:events";
import { setImmediate } from "node:timers/promises";
import { createContext, runInContext, type Context } from "node:vm";
import { Quit } from "./errors.ts";
import { shutDown } from "./shutdown.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

let received: NodeJS.Signals | undefined;
let stoppable: AbortController | undefined;

/** What a signal does, and Ctrl-C as a key in raw mode. */
export function interrupt(signal: NodeJS.Signals): void {
  received = signal;
  if (stoppable?.signal.aborted === false) stoppable.abort();
  else void shutDown(signal);
}

/** The signal that the command has had, if any. */
export function interruption(): NodeJS.Signals | undefined {
  return received;
}

export function listenForInterrupts(): void {
  for (const signal of SIGNALS) process.on(signal, interrupt);
}

/** While `work` runs, the first signal only asks it to stop. A second one ends the process. */
export async function withStopSignal<Result>(work: (stop: AbortSignal) => Promise<Result>): Promise<Result> {
  stoppable = new AbortController();
  try {
    return await work(stoppable.signal);
  } finally {
    stoppable = undefined;
  }
}

/** Waits for `work` or for `stop`. `Promise.race` with one long-lived promise would keep every wait in memory. */
export function unlessStopped<Value>(work: Promise<Value>, stop: AbortSignal): Promise<Value | undefined> {
  return new Promise((resolve, reject) => {
    const listener = addAbortListener(stop, () => {
      resolve(undefined);
    });
    void work.then(resolve, reject).finally(() => {
      listener[Symbol.dispose]();
    });
  });
}

/** A handler can't run in the middle of a long loop, so work that has nothing to clean up leaves signals to the system. */
export async function withSystemInterrupt<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  // A signal that has come but is not yet handled would be lost with its handler.
  await breathe();
  const handled = SIGNALS.filter((signal) => process.listeners(signal).includes(interrupt));
  for (const signal of handled) process.off(signal, interrupt);
  try {
    return await work();
  } finally {
    for (const signal of handled) process.on(signal, interrupt);
  }
}

let context: Context | undefined;

/** Runs long synchronous work. Node breaks it off at Ctrl-C, and the command then ends as usual. */
export function runInterruptibly<Result>(work: () => Result): Promise<Result> {
  return withSystemInterrupt(() => {
    try {
      context ??= createContext();
      return runInContext("work()", Object.assign(context, { work }), {
        breakOnSigint: true,
        displayErrors: false,
      }) as Result;
    } catch (error) {
      if ((error as NodeJS.ErrnoException | null)?.code !== "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw error;
      interrupt("SIGINT");
      throw new Quit();
    }
  });
}

/** Yields to the event loop, so that Ctrl-C is handled in the middle of long work. */
export function breathe(): Promise<void> {
  return setImmediate();
}
