import {
  decodeText,
  listed,
  ParlourError,
  quoted,
  type Game,
  type GameRecord,
  type HistoryFormat,
} from "@parlour/core";
import { historyFormats, historyPhrases, refusalOfHistory } from "@parlour/core/internal";
import { readWhole } from "../../files/bytes.ts";
import { DataError, EXIT, withLocation } from "../../terminal/errors.ts";
import { localised, localisedMessage } from "../../terminal/language.ts";
import { stderr, stdout } from "../../terminal/output.ts";
import { printable } from "../../terminal/text.ts";

/** The format of hand histories that files with such a name have, if there is one. */
export function historyFormatOf(path: string): HistoryFormat | undefined {
  return historyFormats.find(({ extensions }) =>
    extensions.some((ending) => path.toLowerCase().endsWith(ending)),
  );
}

/** Each hand of a file as a record, with its notes. One that is refused is reported and sets the exit code, and the rest are still read. */
export async function* readHands(
  format: HistoryFormat,
  path: string,
): AsyncGenerator<{ record: GameRecord; notes: string[] }, void> {
  const bytes = await readWhole(path);
  const say = localised(historyPhrases);
  const text = withLocation(path, () => decodeText(bytes));
  const misplaced = !format.matches(text) && refusalOfHistory(text);
  if (misplaced) throw new DataError(say.onFile(path, localisedMessage(misplaced)));
  for (const hand of withLocation(path, () => format.read(text))) {
    const heading =
      hand.heading !== null && (/^\d{1,20}$/.test(hand.heading) ? hand.heading : quoted(hand.heading));
    const place = heading ? `${path}, hand ${heading}` : path;
    try {
      const { record, notes } = hand.read();
      const worded = notes.map(localisedMessage);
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

/** Prints games as one file of hand histories, whose headings count on from game to game. */
export async function printHands(played: AsyncIterable<{ game: Game; record: GameRecord }>): Promise<void> {
  let number = 1;
  for await (const { game, record } of played) {
    const format = historyFormats.find((each) => each.game === game);
    if (!format) {
      const titles = historyFormats.map((each) => each.game.words.title);
      throw new DataError(`--phh writes only ${listed(titles)}, and this is a game of ${game.words.title}.`);
    }
    for (const history of format.write(record, number)) {
      stdout.print(history.split("\n").map(printable));
      number++;
      await stdout.breathe();
    }
  }
}
