import { botsFor } from "@parlour/bots";
import { defaultOpponent } from "@parlour/bots/internal";
import { HUMAN, isOptionError, type Game, type GameRecord } from "@parlour/core";
import { flagFor } from "@parlour/core/internal";
import { problemOf } from "../src/dom/problem.ts";
import { readSettings } from "../src/match/settings.ts";

/** What is set on an element, by the name of its attribute or custom property. An empty value is a switch that is on. */
export type Choices = ReadonlyMap<string, string>;

/** Choices with some changed. Null takes one away. */
export function changed(choices: Choices, changes: Iterable<readonly [string, string | null]>): Choices {
  const result = new Map(choices);
  for (const [name, value] of changes) {
    if (value === null) result.delete(name);
    else result.set(name, value);
  }
  return result;
}

export function isStyle(name: string): boolean {
  return name.startsWith("--");
}

export interface Objection {
  /** In English. */
  readonly message: string;
  readonly attribute: string | null;
}

/** Why the game's element would refuse these choices, or null if it would take them. */
export function refusalOf(game: Game, choices: Choices): Objection | null {
  try {
    setupOf(game, choices);
    return null;
  } catch (error) {
    return {
      message: problemOf(error).message,
      attribute: isOptionError(error) ? flagFor(error.option) : null,
    };
  }
}

/** The choices that ask for a match, changed from `choices` no more than it takes. */
export function choicesFor(game: Game, records: readonly GameRecord[], choices: Choices): Choices {
  const spelledOut = spellOut(game, records, choices.has("seed"));
  let result = changed(choices, spelledOut);
  if (refusalOf(game, result)) return choices;
  const wanted = setupOf(game, result);
  const asksForIt = (tried: Choices): boolean => !refusalOf(game, tried) && setupOf(game, tried) === wanted;
  if (asksForIt(choices)) return choices;

  for (const [name, value] of spelledOut) {
    if (value === null || isUnusualNumber(game, name, value)) continue;
    // Nothing, what was there, or one item that stands for a whole list.
    const plainer = [null, choices.get(name) ?? null, value.replace(/,.*/, "")];
    result = plainer.map((tried) => changed(result, [[name, tried]])).find(asksForIt) ?? result;
  }
  return result;
}

/** A list of three levels implies three players, but an empty field for the players would say two. */
function isUnusualNumber({ rules: { options } }: Game, flag: string, value: string): boolean {
  const option = options.all.find((option) => option.flag === flag);
  const usual = options.resolve() as Record<string, unknown>;
  return option?.min !== undefined && usual[option.name] !== Number(value);
}

/** The seats come before the bot, and so are the first to be dropped where either would do. */
function spellOut(game: Game, records: readonly GameRecord[], withSeed: boolean): [string, string | null][] {
  const [first, last] = [records[0], records.at(-1)];
  if (!first || !last) return [];
  const options = last.options as Record<string, unknown>;
  const bots = botsFor(game);
  const known = [HUMAN, ...bots.map(({ name }) => name)];
  // A record may name a bot that no page has.
  const seats = last.seats.map((who) => (known.includes(who) ? who : defaultOpponent(bots).name));
  return [
    ["names", last.names.map((name) => name.replaceAll(",", "")).join()],
    ["seats", seats.join()],
    ["bot", seats.findLast((who) => who !== HUMAN) ?? null],
    ["seed", withSeed ? first.seed : null],
    ...game.rules.options.all.map((option): [string, string | null] => {
      const value = options[option.name];
      return [option.flag, value === undefined ? null : option.toText(value)];
    }),
  ];
}

/** As text, to be compared. Throws what the element would refuse. */
function setupOf(game: Game, choices: Choices): string {
  const options = game.rules.options.all.map(({ name, flag }) => [name, choices.get(flag)] as const);
  const given = Object.fromEntries([...choices, ...options]);
  return JSON.stringify(readSettings(game, botsFor(game), given, undefined).setup);
}
