import type { OptionSet } from "../options/option-set.ts";
import { Random } from "../chance/random.ts";
import type { Seat } from "./types.ts";

export const DEFAULT_SEED = "0";

/** What a language needs to translate a name that nobody chose. */
export interface DefaultName {
  /** "human", "guest", a bot's name, or the game's own name for the seat in lower case. */
  readonly key: string;
  /** As in "Player 2". */
  readonly number?: number;
}

/** Who sits in a seat, as everyone at the table may know. */
export interface SeatHolder {
  readonly name: string;
  readonly isBot: boolean;
  /** Only if nobody chose the name. */
  readonly defaultName?: DefaultName;
}

/** The `input` of every game's machine. All of it may be left out. */
export interface GameInput<GivenOptions = object> {
  readonly options?: GivenOptions;
  readonly seed?: string;
  readonly holders?: readonly SeatHolder[];
}

/** What a game lays out its first context from. */
export interface Beginning<Options> {
  readonly options: Options;
  readonly random: Random;
  /** `usualName` is for when the input doesn't say who sits there. */
  readonly holder: (seat: Seat, usualName?: string) => SeatHolder;
}

export function readInput<GivenOptions, Options>(
  optionSet: OptionSet<GivenOptions, Options>,
  input: GameInput<GivenOptions | Options> | undefined,
): Beginning<Options> {
  return {
    options: optionSet.resolve(input?.options),
    random: Random.seeded(input?.seed ?? DEFAULT_SEED, "chance"),
    holder: (seat, name = `Player ${seat + 1}`) => input?.holders?.[seat] ?? { name, isBot: false },
  };
}
