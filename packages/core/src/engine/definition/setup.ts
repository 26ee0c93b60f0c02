import { optionError } from "../../basics/errors.ts";
import type { Game } from "./game.ts";
import { DEFAULT_SEED, type GameInput } from "./input.ts";
import { LIMITS } from "../../basics/limits.ts";
import { at, range } from "../../basics/lists.ts";
import type { OrAsText } from "../options/option-set.ts";
import { hasLength } from "../options/option.ts";
import { capitalised, counted, quoted } from "../../basics/english.ts";
import type { GameTypes } from "./types.ts";

/** What a record's `seats` calls a person. Any other word is the name of a bot. */
export const HUMAN = "human";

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
  const seatCount = game.rules.seats(options);
  const seats = given.seats ?? range(seatCount).map(() => HUMAN);
  const names = given.names ?? [];
  const table = `this game has ${counted(seatCount, "seat")}`;
  if (seats.length !== seatCount) throw optionError("seats", `${table}, but the list has ${seats.length}.`);
  if (names.length > seatCount) throw optionError("names", `${table}, but the list has ${names.length}.`);

  const usualNames = game.rules.names?.(options) ?? namesFor(seats, names);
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
    sitters: names.map((name, seat) => ({ name, isComputer: at(seats, seat) !== HUMAN })),
  };
}

function checkText(option: string, text: unknown, longest: number): string {
  if (typeof text === "string" && hasLength(text, longest)) return text;
  throw optionError(option, `${quoted(text)} is not text of 1 to ${longest} characters.`);
}

const EVERYDAY_NAMES = new Map([
  [HUMAN, "Player"],
  ["random", "Computer"],
  ["mcts", "Thinker"],
]);

/** What a sitter is called unless they are given a name: "Player", "Computer", "Perfect". */
export function everydayName(who: string): string {
  const roomForNumber = LIMITS.nameCharacters - 3;
  return EVERYDAY_NAMES.get(who) ?? capitalised(who).slice(0, roomForNumber);
}

/** Those that would be alike are numbered from 1. A person beside "Ada" is still "Player 2". */
function namesFor(seats: readonly string[], given: readonly string[]): string[] {
  const names = seats.map((who, seat) => (who !== HUMAN && given[seat]?.trim() ? "" : everydayName(who)));
  return names.map((name, seat) => {
    const alike = range(names.length).filter((other) => names[other] === name);
    return alike.length > 1 ? `${name} ${alike.indexOf(seat) + 1}` : name;
  });
}
