import { readRecord, type Game } from "@parlour/core";
import { DataError, locating } from "../failures/failures.ts";
import { builtInGame, noSuchGame } from "./find-game.ts";
import { fileName } from "../files/bytes.ts";
import { readRecords } from "../files/records.ts";

/**
 * Streams a file of records, and gives what `open` makes of each. What that refuses is named by its line. `ownGame` is
 * the one that `--game` gave, if any.
 */
export async function* readGames<Opened>(
  path: string,
  ownGame: Game | undefined,
  open: (game: Game, record: unknown) => Opened,
): AsyncGenerator<Opened, void> {
  for await (const { data, line } of readRecords(path)) {
    yield locating(`${fileName(path)}, line ${line}`, () => open(gameOf(data, ownGame), data));
  }
}

/** A record is data, so its game is only ever looked up, never loaded. */
function gameOf(data: unknown, ownGame: Game | undefined): Game {
  const { game: id } = readRecord(data);
  const game = ownGame?.id.toLowerCase() === id ? ownGame : builtInGame(id);
  if (!game) throw new DataError(`${noSuchGame(id)} For a game of your own, give its module with --game.`);
  return game;
}
