import { readRecord, type Game } from "@parlour/core";
import { DataError, locating } from "../failures/failures.ts";
import { builtInGame, isOwnGame, noSuchGame } from "./find-game.ts";
import { fileName } from "../files/bytes.ts";
import { readRecords } from "../files/records.ts";
import { breakably, breathe } from "../terminal/interrupt.ts";

/** A record with fewer moves is played through in a moment. */
const MANY_MOVES = 1_000;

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
    const place = `${fileName(path)}, line ${line}`;
    const { game: id, moves } = locating(place, () => readRecord(data));
    const game = locating(place, () => gameNamed(id, ownGame));
    const check = (): Opened => locating(place, () => open(game, data));
    yield moves.length >= MANY_MOVES || isOwnGame(game) ? await breakably(check) : check();
    await breathe();
  }
}

/** A record is data, so its game is only ever looked up, never loaded. */
function gameNamed(id: string, ownGame: Game | undefined): Game {
  const game = ownGame?.id.toLowerCase() === id ? ownGame : builtInGame(id);
  if (!game) throw new DataError(`${noSuchGame(id)} For a game of your own, give its module with --game.`);
  return game;
}
