import type { Strategy } from "@parlour/bots";
import { counted, quoted, type Game } from "@parlour/core";
import { usualSeats, type SeatBots } from "@parlour/table/internal";
import { findBot, isHuman } from "../../runners/find-bot.ts";
import { UsageError } from "../../terminal/errors.ts";

export interface SeatFlags {
  readonly seats?: readonly string[];
  readonly bot?: string;
}

const DEFAULT_BOT = "random";

/** Who sits where, as words: from `--seats`, or else from the number of people and `--bot`. */
export function playersFor(
  seatCount: number,
  { seats, bot = DEFAULT_BOT }: SeatFlags,
  humans: string,
): readonly string[] {
  if (seats) return seats;
  if (!/^\d+$/.test(humans) || Number(humans) > seatCount) {
    const table = `This game has ${counted(seatCount, "seat")}`;
    throw new UsageError(`${table}, so the number of people is 0 to ${seatCount}, not ${quoted(humans)}.`);
  }
  return usualSeats(seatCount, Number(humans), bot);
}

export async function findBots(
  game: Game,
  players: readonly string[],
  { bot }: SeatFlags,
): Promise<SeatBots> {
  // A wrong --bot is refused even if it would have had no seat.
  if (bot !== undefined) await findBot(game, bot, "bot");
  const bots: (Strategy | null)[] = [];
  for (const who of players) bots.push(isHuman(who) ? null : await findBot(game, who, "seats"));
  return bots;
}
