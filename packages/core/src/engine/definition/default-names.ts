import { capitalised } from "../../basics/english.ts";
import { LIMITS } from "../../basics/limits.ts";
import { range } from "../../basics/lists.ts";
import type { Game } from "./game.ts";
import type { DefaultName, SeatHolder } from "./input.ts";

// A name that nobody chose is stored in English, and translated when it is shown. Any other name is shown as it is.

/** What a record's `seats` calls a person. Any other word is the name of a bot. */
export const HUMAN = "human";

/** The name of someone who joins an online table from a pipe, and so can't be asked for one. */
export const GUEST = "Guest";

const ENGLISH_NAMES = new Map([
  [HUMAN, "Player"],
  ["random", "Computer"],
  ["mcts", "Thinker"],
]);

interface NamedSeats {
  readonly seats: readonly string[];
  readonly names: readonly string[];
}

/** What "human" or a bot is called unless it is given a name: "Player", "Computer", "Perfect". */
export function defaultName(who: string): string {
  const roomForNumber = LIMITS.nameCharacters - 3;
  return ENGLISH_NAMES.get(who) ?? capitalised(who).slice(0, roomForNumber);
}

/** Those that would be alike are numbered from 1. A person beside "Ada" is still "Player 2". */
export function defaultNames(seats: readonly string[], given: readonly string[]): string[] {
  const names = seats.map((who, seat) => (who !== HUMAN && given[seat]?.trim() ? "" : defaultName(who)));
  return names.map((name, seat) => {
    const alike = range(names.length).filter((other) => names[other] === name);
    return alike.length > 1 ? `${name} ${alike.indexOf(seat) + 1}` : name;
  });
}

export function seatHolders({ rules }: Pick<Game, "rules">, { seats, names }: NamedSeats): SeatHolder[] {
  const gamesOwn = rules.names?.(rules.options.resolve());
  return names.map((name, seat) => {
    const who = seats[seat] ?? HUMAN;
    const found = gamesOwn
      ? name === gamesOwn[seat] && { key: name.toLowerCase() }
      : asDefault(name, who, names.length);
    return found ? { name, isBot: who !== HUMAN, defaultName: found } : { name, isBot: who !== HUMAN };
  });
}

/** The names that someone chose, with "" for the rest, which then follow a change of seats or options. */
export function chosenNames(
  game: Pick<Game, "rules">,
  setup: NamedSeats & { readonly options: object },
): string[] {
  const gamesOwn = game.rules.names?.(setup.options);
  return seatHolders(game, setup).map(({ name, defaultName }, seat) =>
    (gamesOwn ? name === gamesOwn[seat] : defaultName && name !== GUEST) ? "" : name,
  );
}

function asDefault(name: string, who: string, seatCount: number): DefaultName | undefined {
  if (who === HUMAN && name === GUEST) return { key: "guest" };
  const usual = defaultName(who);
  if (name === usual) return { key: who };
  const number = Number(name.slice(usual.length));
  return number >= 1 && number <= seatCount && name === `${usual} ${Math.trunc(number)}`
    ? { key: who, number }
    : undefined;
}
