import { optionError } from "../../basics/errors.ts";
import type { Game } from "./game.ts";
import { DEFAULT_SEED, type GameInput } from "./input.ts";
import { LIMITS } from "../../basics/limits.ts";
import { at, range } from "../../basics/lists.ts";
import type { OrAsText } from "../options/option-set.ts";
import { hasLength } from "../options/option.ts";
import { checkSeating } from "./contract.ts";
import { defaultNames, HUMAN } from "./default-names.ts";
import { counted, quoted } from "../../basics/english.ts";
import type { GameTypes } from "./types.ts";

export { HUMAN };

/** Everything that is decided before the first move. All of it may be left out. */
export interface GivenSetup<T extends GameTypes = GameTypes> {
  readonly options?: T["givenOptions"] | OrAsText<T["givenOptions"]> | T["options"];
  readonly seed?: string;
  /** "human" or a bot's name, one for each seat. Default: all human. */
  readonly seats?: readonly string[];
  /** Seats past the end of this list, and those with an empty name, are named for who sits there. */
  readonly names?: readonly string[];
}

export interface Setup<T extends GameTypes = GameTypes> {
  readonly options: T["options"];
  readonly seed: string;
  readonly seats: readonly string[];
  readonly names: readonly string[];
}

/** Checks a setup and spells out every default. Throws an `OptionError`. */
export function resolveSetup<T extends GameTypes>(game: Game<T>, given: GivenSetup<T>): Setup<T> {
  const options = game.rules.options.resolve(given.options);
  checkSeating(game.rules, options);
  const seatCount = game.rules.seats(options);
  const seats = given.seats ?? range(seatCount).map(() => HUMAN);
  const names = given.names ?? [];
  const table = `this game has ${counted(seatCount, "seat")}`;
  if (seats.length !== seatCount) throw optionError("seats", `${table}, but the list has ${seats.length}.`);
  if (names.length > seatCount) throw optionError("names", `${table}, but the list has ${names.length}.`);

  const usualNames = game.rules.names?.(options) ?? defaultNames(seats, names);
  return {
    options,
    seed: checkText("seed", given.seed ?? DEFAULT_SEED, LIMITS.seedCharacters),
    seats: [...seats],
    names: usualNames.map((usual, seat) => {
      const name = names[seat]?.trim() ?? "";
      return name === "" ? usual : checkText("names", name, LIMITS.nameCharacters);
    }),
  };
}

export function inputFor<T extends GameTypes>({
  options,
  seed,
  seats,
  names,
}: Setup<T>): GameInput<T["options"]> {
  return {
    options,
    seed,
    holders: names.map((name, seat) => ({ name, isBot: at(seats, seat) !== HUMAN })),
  };
}

function checkText(option: string, text: unknown, longest: number): string {
  if (typeof text === "string" && hasLength(text, longest)) return text;
  throw optionError(option, `${quoted(text)} is not text of 1 to ${longest} characters.`);
}
