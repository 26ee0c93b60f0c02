import { isOptionError } from "../basics/errors.ts";
import type { OptionSet } from "../engine/options/option-set.ts";
import type { Option } from "../engine/options/option.ts";
import type { Random } from "../engine/chance/random.ts";

/** A random set of options that the game accepts. Those that are neither numbers nor choices keep their default. */
export function sampleOptions<Options>(optionSet: OptionSet<object, Options>, random: Random): Options {
  for (let tries = 0; tries < 100; tries++) {
    const chosen = optionSet.all.filter(() => random.int(3) > 0);
    try {
      return optionSet.resolve(
        Object.fromEntries(chosen.map((option) => [option.name, sample(option, random)])),
      );
    } catch (error) {
      // Each value is good on its own, but they may contradict each other.
      if (!isOptionError(error)) throw error;
    }
  }
  return optionSet.resolve();
}

function sample({ choices, min, max }: Option, random: Random): unknown {
  if (choices) return random.pick(choices);
  if (min === undefined || max === undefined) return undefined;
  const upTo = (most: number): number => min + random.int(Math.min(most, max) - min + 1);
  // Bugs gather at the ends of a range, and small values make short games.
  return random.pick([min, max, upTo(max), upTo(min + 20)]);
}
