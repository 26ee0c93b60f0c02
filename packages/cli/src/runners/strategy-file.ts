import { parse } from "node:path";
import { buffer } from "node:stream/consumers";
import { savedBot, type SavedStrategy, type Strategy } from "@parlour/bots";
import { checkSolvedFor, checkStrategy } from "@parlour/bots/internal";
import { decodeText, type Game } from "@parlour/core";
import { readChunks } from "../files/bytes.ts";
import { DataError, withLocation } from "../terminal/errors.ts";
import { jsonLine } from "../terminal/text.ts";

/** How every file that `strategyText` makes begins. */
export const STRATEGY_OPENING = '{"format":"parlour-strategy",';

/** JSON with a decision to a line. */
export function strategyText({ decisions, ...heading }: SavedStrategy): string {
  return `${jsonLine(heading).slice(0, -1)},"decisions":[\n${decisions.map(jsonLine).join(",\n")}\n]}\n`;
}

/** A saved strategy as a bot, named for its file. It is refused if `options` are given, and it was solved for others. */
export async function openStrategy(game: Game, path: string, options?: object): Promise<Strategy> {
  const bytes = await buffer(readChunks(path));
  return withLocation(path, () => {
    const bot = checkStrategy(game, savedBot(parsed(decodeText(bytes)), parse(path).name));
    if (options) checkSolvedFor(game, bot, options);
    return bot;
  });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new DataError('This is not a strategy that "solve" saved: it is not JSON.');
  }
}
