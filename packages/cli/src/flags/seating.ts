import { botsFor, type Strategy } from "@parlour/bots";
import { HUMAN, type Game } from "@parlour/core";
import { counted, quoted, range } from "@parlour/core/internal/basics";
import { adviserIn, type Seating } from "@parlour/table/internal";
import { findBot, isHuman } from "../lookup/find-bot.ts";
import { UsageError } from "../failures/failures.ts";

export interface SeatFlags {
  readonly seats?: readonly string[];
  readonly bot?: string;
}

const DEFAULT_BOT = "random";

/** Who sits where, as words: from `--seats`, or else from the number of people and `--bot`. */
export function sittersOf(
  seatCount: number,
  { seats, bot = DEFAULT_BOT }: SeatFlags,
  humans: string,
): readonly string[] {
  if (seats) return seats;
  if (!/^\d+$/.test(humans) || Number(humans) > seatCount) {
    const table = `This game has ${counted(seatCount, "seat")}`;
    throw new UsageError(`${table}, so the number of people is 0 to ${seatCount}, not ${quoted(humans)}.`);
  }
  return range(seatCount).map((seat) => (seat < Number(humans) ? HUMAN : bot));
}

export async function seat(game: Game, sitters: readonly string[], { bot }: SeatFlags): Promise<Seating> {
  // A wrong --bot is refused even if it would have had no seat.
  if (bot !== undefined) await findBot(game, bot, "bot");
  const bots: (Strategy | null)[] = [];
  for (const who of sitters) bots.push(isHuman(who) ? null : await findBot(game, who, "seats"));
  return { bots, adviser: adviserIn(botsFor(game)) };
}

/** The record's `seats`. An own bot with a built-in one's name is numbered, so that `resume` can't mistake it. */
export function seatNames(game: Game, { bots }: Seating): string[] {
  const builtIn = botsFor(game);
  return bots.map((strategy) => {
    if (!strategy) return HUMAN;
    const isNamesake = builtIn.some((bot) => bot !== strategy && bot.name === strategy.name.toLowerCase());
    return isNamesake ? `${strategy.name}#2` : strategy.name;
  });
}
