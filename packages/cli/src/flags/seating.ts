import { botNamed, botsFor, type Strategy } from "@parlour/bots";
import { HUMAN, optionError, type Game } from "@parlour/core";
import { blaming, counted, quoted, range } from "@parlour/core/internal";
import { UsageError } from "../failures.ts";
import type { Seating } from "../play/game-loop.ts";

export interface SeatFlags {
  readonly seats?: readonly string[];
  readonly bot?: string;
}

const DEFAULT_BOT = "random";

/** Who sits where, from `--seats`, or else from the number of people and `--bot`. */
export function readSeating(game: Game, seatCount: number, flags: SeatFlags, humans: string): Seating {
  const strategyOf = (flag: string, who: string): Strategy | null =>
    who.toLowerCase() === HUMAN ? null : blaming(flag, () => botNamed(botsFor(game), who));

  const bot = strategyOf("bot", flags.bot ?? DEFAULT_BOT);
  if (!bot) throw optionError("bot", `"${HUMAN}" is not a bot. Use --seats to place people.`);
  if (flags.seats)
    return { strategies: flags.seats.map((who) => strategyOf("seats", who)), hasOwnBots: false };

  if (!/^\d+$/.test(humans) || Number(humans) > seatCount) {
    const table = `This game has ${counted(seatCount, "seat")}`;
    throw new UsageError(`${table}, so the number of people is 0 to ${seatCount}, not ${quoted(humans)}.`);
  }
  return {
    strategies: range(seatCount).map((seat) => (seat < Number(humans) ? null : bot)),
    hasOwnBots: false,
  };
}
