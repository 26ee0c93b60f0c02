import { at, readRecord, type Game, type Match } from "@parlour/core";
import { addGame, Playback } from "@parlour/table/internal";
import { DataError, withLocation } from "../../terminal/errors.ts";
import { builtInGame, isOwnGame, noSuchGame } from "../../runners/find-game.ts";
import { fileName } from "../../files/bytes.ts";
import { filePhrases } from "../../files/phrases.ts";
import { readRecords } from "../../files/records.ts";
import { localised } from "../../terminal/language.ts";
import { runInterruptibly, breathe } from "../../terminal/interrupt.ts";
import { stderr } from "../../terminal/output.ts";
import { historyFormatOf, readHands } from "./hand-histories.ts";

/** A record with fewer moves is played through in a moment. */
const MANY_MOVES = 1_000;

/**
 * Streams a file of records, and gives what `open` makes of each. What that refuses is named by its line. `ownGame` is
 * the one that `--game` gave, if any.
 */
async function* readGames<Opened>(
  path: string,
  ownGame: Game | undefined,
  open: (game: Game, record: unknown) => Opened,
): AsyncGenerator<Opened, void> {
  let hasWarned = false;
  for await (const { data, line } of readRecords(path)) {
    const place = `${fileName(path)}, line ${line}`;
    const { game: id, moves, seed = "" } = withLocation(place, () => readRecord(data));
    // The seed isn't normalised, since the game may really have been played with the decomposed one.
    if (!hasWarned && seed !== seed.normalize()) {
      hasWarned = true;
      stderr.say(localised(filePhrases).decomposedSeed(place), stderr.colours.yellow);
    }
    const game = withLocation(place, () => gameNamed(id, ownGame));
    const check = (): Opened => withLocation(place, () => open(game, data));
    yield moves.length >= MANY_MOVES || isOwnGame(game) ? await runInterruptibly(check) : check();
    await breathe();
  }
}

/** A hand from a history has notes, such as why it has no result, in the reader's language. */
export type NotedPlayback = Playback & { readonly notes?: readonly string[]; numberInFile?: number };

/** The games in a file of records, or of hand histories, to be watched one after another. */
export async function* readPlaybacks(
  path: string,
  ownGame: Game | undefined,
): AsyncGenerator<NotedPlayback, void> {
  const format = historyFormatOf(path);
  if (format) {
    for await (const { record, notes } of readHands(format, path))
      yield Object.assign(new Playback(format.game, record), { notes });
  } else {
    yield* readGames(path, ownGame, (game, record) => new Playback(game, record));
  }
}

/** A file whose records are the games of one match. */
export async function readMatch(path: string, ownGame: Game | undefined): Promise<Match> {
  const soFar: Match[] = [];
  const add = (game: Game, record: unknown): Match => addGame(soFar.pop() ?? null, game, record);
  for await (const match of readGames(path, ownGame, add)) soFar.push(match);
  return at(soFar, 0);
}

/** A record is data, so its game is only ever looked up, never loaded. */
function gameNamed(id: string, ownGame: Game | undefined): Game {
  const game = ownGame?.id.toLowerCase() === id ? ownGame : builtInGame(id);
  if (!game) throw new DataError(`${noSuchGame(id)} For a game of your own, give its module with --game.`);
  return game;
}
