import { ParlourError, type FoundRecord } from "@parlour/core";
import { decoderFor, encodingOf, RecordFinder, type Decoder } from "@parlour/core/internal";
import { DataError } from "../terminal/errors.ts";
import { localisedMessage } from "../terminal/language.ts";
import { fileName, readChunks } from "./bytes.ts";

/** Streams the records in a file, as JSON that has yet to be checked. A file with none is refused. */
export async function* readRecords(path: string): AsyncGenerator<FoundRecord, void> {
  const finder = new RecordFinder();
  let decode: Decoder | undefined;
  let isEmpty = true;
  try {
    for await (const chunk of readChunks(path)) {
      decode ??= decoderFor(encodingOf(chunk));
      for (const found of finder.add(decode(chunk, true))) {
        isEmpty = false;
        yield found;
      }
    }
    // A file that stops in mid-character is more likely cut off than in another encoding, so that is asked first.
    finder.end();
    decode?.(new Uint8Array());
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    throw new DataError(
      `${fileName(path)}: ${localisedMessage(error)}`.replace(/: Line (?=\d+: )/, ", line "),
    );
  }
  if (isEmpty) throw new DataError(`${fileName(path)}: there is no record in it.`);
}
