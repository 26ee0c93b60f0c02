import type { Roster, Strategy } from "@parlour/bots";
import { findBot } from "@parlour/bots/internal";
import { HUMAN, ParlourError, quoted, range, type Game, type GameTypes } from "@parlour/core";

// A record's `seats` says who plays each seat: "human", or a bot's name. These go between those names and the bots.

/** By seat, with null for a person. */
export type SeatBots<T extends GameTypes = GameTypes> = readonly (Strategy<T> | null)[];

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

/** A record's `seats`. A bot that shares its name with one of the game's `roster` is numbered, so that `botsNamedBy` can't mistake it. */
export function seatsOf(bots: SeatBots, roster: Roster): string[] {
  return bots.map((strategy) => {
    if (!strategy) return HUMAN;
    const isNamesake = roster.some((bot) => bot !== strategy && bot.name === strategy.name.toLowerCase());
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
  standIn?: Strategy<T>,
): SeatBots<T> {
  return seats.map((who) => {
    const bot = who === HUMAN ? null : (findBot(roster, who) ?? standIn);
    if (bot === undefined) throw new ParlourError("bad-bot", `the bot ${quoted(who)} is not built in.`);
    return bot;
  });
}
