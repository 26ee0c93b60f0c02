import { AsyncLocalStorage } from "node:async_hooks";
import type { Chooser, Strategy } from "@parlour/bots";
import { chooserOf, Foul, isPromised } from "@parlour/bots/internal/seats";
import { messageOf } from "@parlour/core/internal/basics";
import { stderr } from "../terminal/output.ts";
import { placeOf } from "../failures/place.ts";

// An error that nothing catches, such as one thrown from a timer, may surface while another bot is
// thinking, so it is traced to the code that set it off.

interface Owner {
  readonly name: string;
  /** Ends the decision that the code belongs to, while that is still awaited. */
  fail?: (error: unknown) => void;
}

const owners = new AsyncLocalStorage<Owner>();
const awaited = new Set<Owner>();
const warnedOf = new Set<string>();

/** Runs someone's code, so that its uncaught errors can be traced to `name`. */
export function onBehalfOf<Result>(name: string, work: () => Result): Result {
  return owners.run({ name }, work);
}

/** The same bot, whose decision fails if an uncaught error comes of it before it has answered, and whose errors name their line. */
export function traced(bot: Strategy): Strategy {
  const create = (): Chooser => {
    const chooser = onBehalfOf(bot.name, () => chooserOf(bot));
    return { choose: (turn) => decide({ name: bot.name }, () => chooser.choose(turn)) };
  };
  return { name: bot.name, create };
}

function decide(owner: Owner, choose: () => string | PromiseLike<string>): string | Promise<string> {
  let answer;
  try {
    answer = owners.run(owner, choose);
  } catch (error) {
    throwPlaced(error);
  }
  if (!isPromised(answer)) return answer;
  awaited.add(owner);
  return new Promise<string>((resolve, reject) => {
    owner.fail = reject;
    answer.then(resolve, reject);
  })
    .catch(throwPlaced)
    .finally(() => awaited.delete(owner));
}

/** The reason for the forfeit then says where to look. */
function throwPlaced(error: unknown): never {
  const place = placeOf(error);
  if (error instanceof Error && !error.message.endsWith(place))
    Reflect.set(error, "message", error.message + place);
  throw error;
}

/** Deals with an uncaught error if it came of someone's code, and says whether it was. */
export function claimUncaughtError(error: unknown): boolean {
  const owner = owners.getStore();
  if (!owner) return false;
  if (awaited.has(owner)) {
    owner.fail?.(error);
  } else if (!warnedOf.has(owner.name)) {
    // Its game may be long over, and no result may depend on timing, so it costs the bot nothing.
    warnedOf.add(owner.name);
    stderr.say(`${owner.name} left an error behind, outside any move: ${messageOf(error)}${placeOf(error)}`);
  }
  return true;
}

/** For when the process has nothing left to wait for, so no answer can ever come. */
export function failAwaited(): void {
  for (const owner of awaited) owner.fail?.(new Foul("It never answered."));
}
