import { AsyncLocalStorage } from "node:async_hooks";
import { parentPort } from "node:worker_threads";
import { isPromised } from "@parlour/bots/internal";

// In the lab two bots share a thread, since a message for every move would cost more than most moves do. An error from
// one's timer may then surface while the other is thinking, so each callback is traced to the bot that scheduled it.

interface Owner {
  readonly name: string;
  /** Fails the work that the code belongs to. It is there only as long as that work is awaited. */
  fail: ((error: unknown) => void) | undefined;
}

const owners = new AsyncLocalStorage<Owner>();

export function currentOwner(): Owner | undefined {
  return owners.getStore();
}

/** Runs someone's code. Until it has given its result, an uncaught error that comes of it is its failure. */
export function onBehalfOf<Result>(
  name: string,
  work: () => Result | PromiseLike<Result>,
): Result | Promise<Result> {
  const owner: Owner = { name, fail: rethrow };
  let result;
  try {
    result = owners.run(owner, work);
  } finally {
    owner.fail = undefined;
  }
  if (!isPromised(result)) return result;
  return new Promise<Result>((resolve, reject) => {
    owner.fail = reject;
    result.then(resolve, reject);
  }).finally(() => (owner.fail = undefined));
}

function rethrow(error: unknown): never {
  throw error;
}

let waits = 0;

/** Awaits `promise`, but throws `failure` once this thread has nothing left to do that could settle it. */
export async function failIfNeverSettled<Value>(
  promise: Value | Promise<Value>,
  failure: Error,
): Promise<Value> {
  let giveUp = (): void => undefined;
  const abandoned = new Promise<never>((_, reject) => {
    giveUp = () => {
      reject(failure);
    };
  });
  process.once("beforeExit", giveUp);
  if (waits++ === 0) parentPort?.unref();
  try {
    return await Promise.race([promise, abandoned]);
  } finally {
    process.off("beforeExit", giveUp);
    if (--waits === 0) parentPort?.ref();
  }
}
