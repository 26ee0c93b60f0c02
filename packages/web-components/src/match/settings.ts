import { random, type Roster, type Strategy } from "@parlour/bots";
import { botNamed, checkStrategy, defaultOpponent } from "@parlour/bots/internal";
import {
  blaming,
  HUMAN,
  optionError,
  quoted,
  resolveSetup,
  type Game,
  type GameTypes,
  type GivenSetup,
} from "@parlour/core";
import { usualSeats } from "@parlour/table/internal";
import type { PropertyDeclaration, PropertyDeclarations } from "lit";

const SLOWEST = 0.01;

/** A game's options as an element's properties. Each takes its value, or the text of its attribute. */
export type OptionProperties<T extends GameTypes> = {
  -readonly [Name in keyof T["givenOptions"]]?: T["givenOptions"][Name] | string | null;
};

/** An element's properties, as the page left them: anything may be in them. */
export type GivenSettings = Readonly<Record<string, unknown>>;

/** What a page asks of an element, checked, apart from the settings of a match. */
export interface Settings {
  /** The bots that a seat may name: the page's own, then the game's. */
  readonly roster: Roster;
  /** It stands in for one that a record names and the roster doesn't have. */
  readonly bot: Strategy;
  readonly speed: number;
  readonly autoplays: boolean;
  /** Neither people nor bots move, but a script may. */
  readonly isReadOnly: boolean;
  readonly hasSetupPanel: boolean;
}

/** What holds until there have been good settings. */
export function blankSettings(roster: Roster): Settings {
  return { roster, bot: random, speed: 1, autoplays: false, isReadOnly: false, hasSetupPanel: false };
}

/** Declares an attribute and a property for each of a game's options. */
export function optionProperties({ rules }: Game): PropertyDeclarations {
  return Object.fromEntries(
    rules.options.all.map((option): [string, PropertyDeclaration] => [
      option.name,
      {
        attribute: option.flag,
        converter: (text) => (text === null || option.min === undefined ? text : option.fromText(text)),
      },
    ]),
  );
}

/** Checks everything that a page has set, and copies it out of any proxies. Throws an `OptionError`. */
export function readSettings(
  game: Game,
  builtInBots: Roster,
  given: GivenSettings,
  givenOptions: unknown,
): Settings & { readonly setup: GivenSetup } {
  const options = readOptions(game, given, givenOptions);
  const ownBots = blaming("strategies", () =>
    [given.strategies ?? []].flat().map((strategy) => checkStrategy(game, strategy)),
  );
  const roster = [...ownBots, ...builtInBots];
  const find = (setting: string, name: string): Strategy => blaming(setting, () => botNamed(roster, name));

  const bot = isSet(given.bot)
    ? find("bot", String(given.bot))
    : (ownBots[0] ?? defaultOpponent(builtInBots));
  const seats =
    listOf(given.seats)?.map((who) => (who.toLowerCase() === HUMAN ? HUMAN : find("seats", who).name)) ??
    usualSeats(game.rules.seats(options), 1, bot.name);
  const seed = isSet(given.seed) ? String(given.seed) : undefined;
  const setup = { ...resolveSetup(game, { options, seed, seats, names: listOf(given.names) }), seed };
  const speed = speedOf(given.speed);
  return {
    setup,
    roster,
    bot,
    speed,
    autoplays: isOn(given.autoplay),
    isReadOnly: isOn(given.readOnly),
    hasSetupPanel: isOn(given.setup),
  };
}

export function speedOf(given: unknown): number {
  const speed = isSet(given) ? Number(given) : 1;
  if (speed >= SLOWEST) return speed;
  throw optionError("speed", `${quoted(given)} is not a number from ${SLOWEST} up.`);
}

/** A switch is on if its attribute is there, empty or not, unless it says "false", as a framework may write it. */
export function isOn(value: unknown): boolean {
  return value === "" || (Boolean(value) && String(value).toLowerCase() !== "false");
}

function readOptions<T extends GameTypes>(
  { rules: { options } }: Game<T>,
  given: GivenSettings,
  givenOptions: unknown,
): T["options"] {
  const whole = givenOptions ?? {};
  if (typeof whole !== "object") throw optionError("options", `${quoted(whole)} is not an object.`);
  // Starting from the whole object lets the game refuse any name in it that isn't an option.
  const values: Record<string, unknown> = { ...whole };
  for (const option of options.all) {
    const value = isSet(given[option.name]) ? given[option.name] : undefined;
    values[option.name] =
      typeof value === "string" ? blaming(option.name, () => option.fromText(value)) : value;
  }
  return options.resolve(values);
}

/** Frameworks clear a property with any of these three. */
function isSet(value: unknown): boolean {
  return value !== undefined && value !== null && value !== "";
}

function listOf(value: unknown): string[] | undefined {
  if (!isSet(value)) return undefined;
  const items: unknown[] = Array.isArray(value) ? value : String(value).split(",");
  return items.map((item) => (isSet(item) ? String(item).trim() : ""));
}
