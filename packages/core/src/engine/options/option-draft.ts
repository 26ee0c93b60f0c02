import { isOptionError } from "../../basics/errors.ts";
import type { NamedOption, OptionSet } from "./option-set.ts";

/** Options that are chosen one at a time, where each choice must leave room for the rest. */
export class OptionDraft {
  /** Those that there were to choose, whether or not they have been since. */
  readonly open: readonly NamedOption[];
  readonly #options: OptionSet;
  #chosen: object;

  /** Of the options that have these `names`, those that aren't `given` are open. */
  constructor(options: OptionSet, given: object, names: readonly string[]) {
    this.open = options.all.filter(({ name }) => names.includes(name) && !(name in given));
    this.#options = options;
    this.#chosen = given;
  }

  /** What was given and what has been chosen. */
  get chosen(): object {
    return this.#chosen;
  }

  /** Every option, with those still to be chosen at their least. It throws only if no choices could make them fit. */
  get least(): object {
    return this.#leastWith(this.#chosen);
  }

  /** What has been chosen, and for the rest the defaults that fit. */
  get withDefaults(): object {
    return this.open.reduce((chosen, option) => {
      const value = option.name in chosen ? undefined : this.defaultFor(option, chosen);
      return value === undefined ? chosen : { ...chosen, [option.name]: value };
    }, this.#chosen);
  }

  /** Gives all that is now chosen. If the choice leaves no room for the rest, it throws an `OptionError` and changes nothing. */
  choose(choice: object): object {
    const chosen = { ...this.#chosen, ...choice };
    this.#leastWith(chosen);
    return (this.#chosen = chosen);
  }

  /** The default, or the nearest number below it that fits: many mines leave less room for obstacles. */
  defaultFor({ name, default: usual, min }: NamedOption, chosen = this.#chosen): unknown {
    if (typeof usual !== "number" || min === undefined) return usual;
    for (let value = usual; value > min; value--) {
      try {
        this.#leastWith({ ...chosen, [name]: value });
        return value;
      } catch (error) {
        if (!isOptionError(error)) throw error;
      }
    }
    return min;
  }

  #leastWith(chosen: object): object {
    const least = Object.fromEntries(this.open.map(({ name, min }) => [name, min]));
    return this.#options.resolve({ ...least, ...chosen });
  }
}
