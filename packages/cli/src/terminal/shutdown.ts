import { setImmediate, setTimeout } from "node:timers/promises";
import { isatty } from "node:tty";
import { EXIT } from "./errors.ts";
import { stderr, stdout } from "./output.ts";

// Every way out of the command ends here: finishing, an error, a closed pipe, and a signal.

/** How long a command that was told to stop waits for its threads and its readers, in milliseconds. */
const GRACE = 600;

const terminals = [0, 1, 2].filter(isatty);
const cleanUps = new Set<() => void>();
const unfinished = new Set<Promise<unknown>>();
let hasBegun = false;

/** Has `cleanUp` run once, however the command ends. Call what this gives to run it sooner. */
export function onShutdown(cleanUp: () => void): () => void {
  const once = (): void => {
    if (cleanUps.delete(once)) cleanUp();
  };
  cleanUps.add(once);
  return once;
}

/** Runs `cleanUp` once `work` has ended, or if the command ends first. */
export function withCleanUp(cleanUp: () => void, work: () => Promise<void>): Promise<void> {
  const cleanUpNow = onShutdown(cleanUp);
  return work().finally(cleanUpNow);
}

/** The command doesn't end before `work` does, unless a signal has told it to. */
export function waitBeforeExit(work: Promise<unknown>): void {
  unfinished.add(work);
  void work.then(() => unfinished.delete(work));
}

export function isShuttingDown(): boolean {
  return hasBegun;
}

/** Runs the clean-ups, latest first, and waits for what is unfinished. A worker does this much before it ends. */
export async function runCleanUps(): Promise<void> {
  for (const cleanUp of [...cleanUps].reverse()) cleanUp();
  await Promise.all(unfinished);
  await Promise.all([stdout.sent(), stderr.sent()]);
}

/** Tidies up and ends the process, whatever timers someone's module has left running. */
export async function shutDown(received?: NodeJS.Signals): Promise<void> {
  // A terminal's hang-up can show before its signal comes, and Node aborts if it exits with one that it can't restore.
  const signal = terminals.every(isatty) ? received : "SIGHUP";
  hasBegun = true;
  const tidying = runCleanUps();
  await (signal ? Promise.race([tidying, setTimeout(GRACE)]) : tidying);
  if (!signal) {
    // The failure of a last write is reported a moment after it.
    await setImmediate();
    process.exit();
  }
  // exit() would wait for a thread that is stuck in a system call.
  if (signal === "SIGINT" && unfinished.size === 0) process.exit(EXIT.interrupted);
  process.removeAllListeners(signal).kill(process.pid, signal);
}
