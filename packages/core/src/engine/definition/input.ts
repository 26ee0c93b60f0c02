import type { OptionSet } from "../options/option-set.ts";
import { Random } from "../chance/random.ts";
import type { Seat } from "./types.ts";

export const DEFAULT_SEED = "0";

/** Who sits in a seat. */
export interface Sitter {
  readonly name: string;
  readonly isComputer: boolean;
}

/** The `input` of every game's machine. All of it may be left out. */
export interface GameInput<GivenOptions = object> {
  readonly options?: GivenOptions;
  readonly seed?: string;
  readonly sitters?: readonly Sitter[];
}

/** What a game lays out its first context from. */
export interface Beginning<Options> {
  readonly options: Options;
  readonly random: Random;
  /** `usualName` is for when the input doesn't say who sits there. */
  readonly sitter: (seat: Seat, usualName?: string) => Sitter;
}

export function readInput<GivenOptions, Options>(
  optionSet: OptionSet<GivenOptions, Options>,
  input: GameInput<GivenOptions | Options> | undefined,
): Beginning<Options> {
  return {
    options: optionSet.resolve(input?.options),
    random: Random.seeded(input?.seed ?? DEFAULT_SEED, "chance"),
    sitter: (seat, usualName) => input?.sitters?.[seat] ?? stranger(seat, usualName),
  };
}

/** Fills a seat when nobody says who is in it. */
export function stranger(seat: Seat, name = `Player ${seat + 1}`): Sitter {
  return { name, isComputer: false };
}
