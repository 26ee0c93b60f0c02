import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { Foul } from "@parlour/bots/internal";
import { messageOf } from "@parlour/core/internal";
import { onShutdown, waitBeforeExit } from "../../terminal/shutdown.ts";
import { stderr } from "../../terminal/output.ts";
import { isHurried } from "./closing.ts";
import { unpackError, type FromThread, type Service, type ToThread } from "./messages.ts";

/** How long an idle thread gets to run its last timers, in milliseconds. */
const TIME_TO_CLOSE = 1_200;
/** All that a thread with programs to close gets after a signal. */
const TIME_TO_CLOSE_IN_A_HURRY = 500;

/** Why a call will never be answered. To a bot that was deciding, it is a foul. */
export class ThreadEnded extends Foul {
  /** Whether code that was left over from earlier ended it, so that the call is not to blame. */
  isStray = false;
}

interface Call {
  readonly resolve: (value: unknown) => void;
  readonly reject: (error: Error) => void;
}

/** Each owner's first stray error is told, however many threads it runs in. */
const reportedOwners = new Set<string>();

/**
 * The boundary around someone's code: a worker, whose output goes to standard error, and whose exit or crash fails only
 * the calls that are open. The next call starts another. This is no sandbox.
 */
export class Thread<Offered extends Service<Offered>> {
  readonly #entry: string;
  readonly #calls = new Map<number, Call>();
  #worker: Worker | undefined;
  #lastId = 0;
  #isClosed = false;
  /** The milliseconds that the worker has asked for, to close its programs. */
  #timeNeeded = 0;

  /** The worker runs the bundle of `<name>-worker.ts`. */
  constructor(name: string) {
    this.#entry = join(import.meta.dirname, `${name}-worker.js`);
    onShutdown(() => {
      this.close();
    });
  }

  call<Name extends keyof Offered & string>(
    name: Name,
    request: Parameters<Offered[Name]>[0],
  ): ReturnType<Offered[Name]> {
    return new Promise((resolve, reject) => {
      if (this.#isClosed) return;
      const id = ++this.#lastId;
      this.#calls.set(id, { resolve, reject });
      (this.#worker ??= this.#start()).postMessage({ type: "call", id, name, request } satisfies ToThread);
    }) as ReturnType<Offered[Name]>;
  }

  /** Ends the worker, which is the only way to stop an endless loop, and fails the open calls. */
  end(reason: ThreadEnded): void {
    void this.#worker?.terminate();
    this.#worker = undefined;
    for (const { reject } of this.#calls.values()) reject(reason);
    this.#calls.clear();
  }

  /** Open and later calls are never answered, since a run that is stopped must not look like a bot's failure. */
  close(): void {
    if (this.#isClosed) return;
    const worker = this.#worker;
    worker?.postMessage({ type: "close", isHurried: isHurried() } satisfies ToThread);
    setTimeout(() => void worker?.terminate(), this.#timeToClose);
    this.#calls.clear();
    this.#isClosed = true;
  }

  /** A busy thread is ended at once, unless that would kill programs that have work to save. */
  get #timeToClose(): number {
    if (this.#timeNeeded === 0) return this.#calls.size > 0 ? 0 : TIME_TO_CLOSE;
    return isHurried() ? TIME_TO_CLOSE_IN_A_HURRY : this.#timeNeeded + TIME_TO_CLOSE;
  }

  #start(): Worker {
    const worker = new Worker(this.#entry, { stdout: true, stderr: true });
    for (const stream of [worker.stdout, worker.stderr]) {
      stream.setEncoding("utf8").on("data", (text: string) => {
        stderr.write(text);
      });
    }
    let reason = new ThreadEnded("It called process.exit().");
    worker.on("message", (message: FromThread) => {
      if (message.type === "stray") reason.isStray ||= message.isFatal;
      this.#receive(message);
    });
    worker.on("error", (error) => (reason = new ThreadEnded(`It crashed its thread: ${messageOf(error)}`)));
    worker.on("exit", () => {
      if (this.#worker === worker) this.end(reason);
    });
    waitBeforeExit(new Promise((resolve) => worker.on("exit", resolve)));
    return worker;
  }

  #receive(message: FromThread): void {
    if (message.type === "needs-time") {
      this.#timeNeeded = message.milliseconds;
      return;
    }
    if (message.type === "stray") {
      if (!reportedOwners.has(message.owner)) stderr.say(`${message.owner} ${message.problem}`);
      reportedOwners.add(message.owner);
      return;
    }
    const call = this.#calls.get(message.id);
    this.#calls.delete(message.id);
    if (message.type === "returned") call?.resolve(message.value);
    else call?.reject(unpackError(message.error));
  }
}
