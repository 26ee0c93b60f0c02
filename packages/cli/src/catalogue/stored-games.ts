import { ParlourError, readRecord, replay, type Game, type Session } from "@parlour/core";
import { RecordFinder } from "@parlour/core/internal/engine";
import { DataError, locating } from "../failures/failures.ts";
import { builtInGame, noSuchGame } from "./find-game.ts";
import { fileName, readLines } from "../files/lines.ts";

/** Streams a file of records, each checked and played through. `ownGame` is the one that `--game` gave, if any. */
export async function* readSessions(path: string, ownGame?: Game): AsyncGenerator<Session, void> {
  const finder = new RecordFinder();
  let isEmpty = true;
  for await (const { text } of readLines(path)) {
    const found = inFile(path, () => finder.add(text));
    if (!found) continue;
    isEmpty = false;
    yield locating(`${fileName(path)}, line ${found.line}`, () =>
      replay(gameOf(found.data, ownGame), found.data),
    );
  }
  inFile(path, () => {
    finder.end();
  });
  if (isEmpty) throw new DataError(`${fileName(path)}: there is no record in it.`);
}

/** The finder's refusals begin "Line N:". */
function inFile<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    throw new DataError(`${fileName(path)}, ${error.message.replace(/^Line/, "line")}`);
  }
}

/** A record is data, so its game is only ever looked up, never loaded. */
function gameOf(data: unknown, ownGame: Game | undefined): Game {
  const { game: id } = readRecord(data);
  const game = ownGame?.id.toLowerCase() === id ? ownGame : builtInGame(id);
  if (!game) throw new DataError(`${noSuchGame(id)} For a game of your own, give its module with --game.`);
  return game;
}
