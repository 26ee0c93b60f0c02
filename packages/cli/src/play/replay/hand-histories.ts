import {
  decodeText,
  holdem,
  LIMITS,
  ParlourError,
  type Game,
  type GameRecord,
  type Holdem,
} from "@parlour/core";
import { handsIn, historiesOf, historyPhrases, quoted, SIZE_LIMIT } from "@parlour/core/internal";
import { DataError, EXIT, withLocation } from "../../terminal/errors.ts";
import { readChunks } from "../../files/bytes.ts";
import { currentLanguage, localised } from "../../terminal/language.ts";
import { stderr, stdout } from "../../terminal/output.ts";
import { printable } from "../../terminal/text.ts";

/** Each hand of a .phh or .phhs file as a record, with its notes. One that is refused is reported and spoils only the exit code. */
export async function* readHands(
  path: string,
): AsyncGenerator<{ record: GameRecord<Holdem>; notes: string[] }, void> {
  const bytes = await readWhole(path);
  const say = localised(historyPhrases);
  for (const hand of withLocation(path, () => handsIn(decodeText(bytes)))) {
    const heading =
      hand.heading !== null && (/^\d{1,20}$/.test(hand.heading) ? hand.heading : quoted(hand.heading));
    const place = heading ? `${path}, hand ${heading}` : path;
    try {
      const { record, notes } = hand.read();
      const worded = notes.map((note) => currentLanguage().reword(note));
      yield {
        record,
        notes: worded.map((note) => (heading ? say.onHand(path, heading, note) : say.onFile(path, note))),
      };
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      stderr.say(`${place}: ${error.message}`, stderr.colours.red);
      process.exitCode = EXIT.badData;
    }
  }
}

/** Prints games as one .phhs file, whose headings count on from game to game. */
export async function printHands(games: AsyncIterable<{ game: Game; record: GameRecord }>): Promise<void> {
  let number = 1;
  for await (const { game, record } of games) {
    if (game !== holdem)
      throw new DataError(`--phh writes only hold'em, and this is a game of ${game.words.title}.`);
    for (const history of historiesOf(record as GameRecord<Holdem>, number)) {
      stdout.print(history.split("\n").map(printable));
      number++;
      await stdout.breathe();
    }
  }
}

/** TOML can't be parsed in parts, so the whole file is held to the size of one record. */
async function readWhole(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of readChunks(path)) {
    size += chunk.length;
    if (size > LIMITS.recordBytes) throw new DataError(`${path}: it is longer than ${SIZE_LIMIT}.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
