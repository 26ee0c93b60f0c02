import {
  HUMAN,
  isOptionError,
  range,
  type Game,
  type GivenSetup,
  type NamedOption,
  type Setup,
} from "@parlour/core";
import { chosenNames } from "@parlour/core/internal";
import { hasDecisions, usualSeats } from "@parlour/table/internal";

// What the setup panel may change in a match's settings, and what follows from each change.

/** One field of the panel: who plays against the visitor, or one of the game's options. */
export type SetupChange =
  { readonly opponent: string } | { readonly option: string; readonly value: unknown };

/** The same settings with one change, and without a seed. Throws an `OptionError` if the game refuses it. */
export function changedSetup(game: Game, setup: Setup, change: SetupChange): GivenSetup {
  const options =
    "option" in change ? changedOptions(game, setup.options, change.option, change.value) : setup.options;
  const seatCount = game.rules.seats(options);
  const seats =
    "opponent" in change
      ? usualSeats(seatCount, change.opponent === HUMAN ? seatCount : 1, change.opponent)
      : resized(setup.seats, seatCount);
  return { options, seats, names: chosenNames(game, setup).slice(0, seatCount) };
}

const decisive = new WeakMap<object, boolean>();

/** Whether one bot could play these options any better than another. */
export function doBotsDiffer(game: Game, options: object): boolean {
  const found = decisive.get(options) ?? hasDecisions(game, options);
  decisive.set(options, found);
  return found;
}

const changeable = new WeakMap<object, readonly NamedOption[]>();

/** The numbers and choices that can be changed here. A fixed map settles the rows, say, and a fixed deal the players. */
export function changeableOptions(game: Game, options: object): readonly NamedOption[] {
  const found =
    changeable.get(options) ??
    game.rules.options.all.filter(
      (option) => !option.isObscure && !option.isSecret && canChange(game, options, option),
    );
  changeable.set(options, found);
  return found;
}

function canChange(game: Game, options: object, { name, choices, min, max }: NamedOption): boolean {
  const value: unknown = Reflect.get(options, name);
  if (value === undefined) return false;
  const others =
    choices ?? (min === undefined || typeof value !== "number" ? [] : [value - 1, value + 1, min, max]);
  return others.some((other) => {
    try {
      return (
        JSON.stringify(Reflect.get(changedOptions(game, options, name, other), name)) !==
        JSON.stringify(value)
      );
    } catch (error) {
      if (!isOptionError(error)) throw error;
      return false;
    }
  });
}

function changedOptions({ rules }: Game, options: object, name: string, value: unknown): object {
  const given: Record<string, unknown> = { ...options, [name]: value };
  const changed = rules.options.all.find((option) => option.name === name);
  if (changed?.isSeatCount && typeof value === "number" && value <= (changed.max ?? Infinity)) {
    for (const { name: other, isPerSeat } of rules.options.all) {
      const list = given[other];
      if (isPerSeat && Array.isArray(list)) given[other] = resized(list, Math.max(1, value));
    }
  }
  return rules.options.resolve(given);
}

/** New seats are like the last. */
function resized<Item>(list: readonly Item[], length: number): Item[] {
  return range(length).map((index) => list[Math.min(index, list.length - 1)] as Item);
}
