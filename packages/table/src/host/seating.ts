import type { Roster, Strategy } from "@parlour/bots";
import { adviserIn, findBot } from "@parlour/bots/internal/seats";
import { HUMAN, ParlourError, type Game, type GameTypes } from "@parlour/core";
import { quoted, range } from "@parlour/core/internal/basics";

/** By seat, with null for a person. */
export type SeatBots<T extends GameTypes = GameTypes> = readonly (Strategy<T> | null)[];

/** The bots at a table. */
export interface Seating<T extends GameTypes = GameTypes> {
  readonly bots: SeatBots<T>;
  /** Who gives the hints, if anyone does. */
  readonly adviser: Strategy<T> | null;
}

/** The hints come from the best of a game's `builtIn` bots. */
export function seatingOf<T extends GameTypes>(bots: SeatBots<T>, builtIn: Roster<T>): Seating<T> {
  return { bots, adviser: adviserIn(builtIn) };
}

/** Who sits where unless each seat is named: the people first, and one bot in all the rest. */
export function usualSeats(seatCount: number, people: number, bot: string): string[] {
  return range(seatCount).map((seat) => (seat < people ? HUMAN : bot));
}

/** Whether it matters which bot has a seat. Every built-in game that has a decision comes to one within a few moves. */
export function hasDecisions(game: Game, options: object): boolean {
  const trial = game.start({ options });
  for (let moves = 0; moves < 10 && trial.toMove === null && trial.moves[0]; moves++)
    trial.play(trial.moves[0]);
  return trial.toMove !== null;
}

/** A record's `seats`. A bot with a built-in one's name is numbered, so that `botsNamedBy` can't mistake it. */
export function seatNames(bots: SeatBots, builtIn: Roster): string[] {
  return bots.map((strategy) => {
    if (!strategy) return HUMAN;
    const isNamesake = builtIn.some((bot) => bot !== strategy && bot.name === strategy.name.toLowerCase());
    return isNamesake ? `${strategy.name}#2` : strategy.name;
  });
}

/** The bots that a record's seats name, and the roster doesn't have. */
export function absentBots<T extends GameTypes>(seats: readonly string[], roster: Roster<T>): string[] {
  return [...new Set(seats)].filter((who) => who !== HUMAN && !findBot(roster, who));
}

/**
 * The bots for a record's seats. A name is only ever looked up, never loaded. One that the roster doesn't have goes to
 * `standIn`, and without a stand-in it throws a `bad-bot` error.
 */
export function botsNamedBy<T extends GameTypes>(
  seats: readonly string[],
  roster: Roster<T>,
  standIn: Strategy<T> | null,
): SeatBots<T> {
  const [absent] = absentBots(seats, roster);
  if (absent !== undefined && !standIn)
    throw new ParlourError("bad-bot", `the bot ${quoted(absent)} is not built in.`);
  return seats.map((who) => (who === HUMAN ? null : (findBot(roster, who) ?? standIn)));
}
