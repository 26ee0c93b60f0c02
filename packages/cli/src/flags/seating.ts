import { botsFor, type Strategy } from "@parlour/bots";
import { botNamed, checkStrategy } from "@parlour/bots/internal";
import { HUMAN, optionError, type Game } from "@parlour/core";
import { blaming, counted, quoted, range } from "@parlour/core/internal";
import { locating, UsageError } from "../failures.ts";
import { isModulePath, loadDefaultExport } from "../modules/load.ts";
import { traced } from "../modules/strays.ts";
import type { Seating } from "../play/game-loop.ts";

export interface SeatFlags {
  readonly seats?: readonly string[];
  readonly bot?: string;
}

const DEFAULT_BOT = "random";

function isHuman(who: string): boolean {
  return who.toLowerCase() === HUMAN;
}

/** A built-in bot by its name, or someone's own by its path. `flag` is blamed for a name that there isn't. */
export async function findBot(game: Game, word: string, flag: string): Promise<Strategy> {
  if (isHuman(word)) throw optionError(flag, `"${HUMAN}" is not a bot.`);
  if (!isModulePath(word)) return blaming(flag, () => botNamed(botsFor(game), word));
  const candidate = await loadDefaultExport(word);
  return traced(locating(word, () => checkStrategy(game, candidate)));
}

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
  const strategies: (Strategy | null)[] = [];
  for (const who of sitters) strategies.push(isHuman(who) ? null : await findBot(game, who, "seats"));
  return { strategies, hasOwnBots: sitters.some(isModulePath) };
}

/** The record's `seats`. An own bot with a built-in one's name is numbered, so that `resume` can't mistake it. */
export function seatNames(game: Game, { strategies }: Seating): string[] {
  const builtIn = botsFor(game);
  return strategies.map((strategy) => {
    if (!strategy) return HUMAN;
    const isNamesake = builtIn.some((bot) => bot !== strategy && bot.name === strategy.name.toLowerCase());
    return isNamesake ? `${strategy.name}#2` : strategy.name;
  });
}
