import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { ParlourError } from "@parlour/core";
import { decoderFor, encodingOf, messageOf, type Decoder } from "@parlour/core/internal";
import { DataError } from "./errors.ts";

export interface Line {
  readonly text: string;
  /** Counts from 1, blank lines included. */
  readonly number: number;
}

/** A line whose bytes are not text. */
interface BadLine {
  readonly refusal: string;
  readonly number: number;
}

export class LineTooLong extends DataError {
  readonly number: number;

  constructor(number: number, longest: number) {
    super(`Line ${number} is longer than ${longest / 2 ** 20} MB.`);
    this.number = number;
  }
}

interface LineSettings {
  /** In bytes. A longer line throws a `LineTooLong`, without waiting for its end. */
  readonly longest: number;
  readonly skipsBlanks?: boolean;
}

/** The lines of a stream, with any line ending. Each is decoded on its own, so that a bad byte spoils only its own line. */
export async function* linesIn(
  chunks: AsyncIterable<Buffer>,
  { longest, skipsBlanks = false }: LineSettings,
): AsyncGenerator<Line | BadLine, void> {
  // readline would replace bad bytes, so it is given them as Latin-1, which has one character for each byte.
  const reader = createInterface({ input: new PassThrough(), crlfDelay: Infinity });
  const decode = decoderFor("utf-8");
  const ended: Line[] = [];
  let [number, unfinished] = [1, 0];
  reader.on("line", (text) => {
    if (!skipsBlanks || text !== "") ended.push({ text, number });
    number++;
  });

  function* add(bytes: Buffer): Generator<Line | BadLine, void> {
    // Half a UTF-16 character decodes to nothing, and an empty write makes readline forget a CR that awaits its LF.
    if (bytes.length === 0) return;
    reader.write(bytes.toString("latin1"));
    for (const raw of ended.splice(0)) {
      if (raw.text.length > longest) throw new LineTooLong(raw.number, longest);
      const line = decoded(raw, decode);
      if (!skipsBlanks || "refusal" in line || line.text.trim() !== "") yield line;
    }
    // readline has no limit of its own.
    const lastEnding = Math.max(bytes.lastIndexOf("\n"), bytes.lastIndexOf("\r"));
    unfinished = lastEnding < 0 ? unfinished + bytes.length : bytes.length - lastEnding - 1;
    if (unfinished > longest) throw new LineTooLong(number, longest);
  }

  try {
    for await (const bytes of asUtf8(chunks)) yield* add(bytes);
    if (unfinished > 0) yield* add(Buffer.from("\n"));
  } catch (error) {
    // Invalid UTF-16 can't be read past.
    if (!(error instanceof ParlourError)) throw error;
    yield { refusal: error.message, number };
  }
}

function decoded({ text, number }: Line, decode: Decoder): Line | BadLine {
  try {
    return { text: decode(Buffer.from(text, "latin1")), number };
  } catch (error) {
    return { refusal: messageOf(error), number };
  }
}

/** Converts a stream that begins with UTF-16's byte-order mark, and passes any other on. */
async function* asUtf8(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
  let decode: Decoder | null | undefined;
  for await (const chunk of withWholeMark(chunks)) {
    if (decode === undefined) decode = encodingOf(chunk) === "utf-8" ? null : decoderFor(encodingOf(chunk));
    yield decode ? Buffer.from(decode(chunk, true)) : chunk;
  }
  decode?.(new Uint8Array());
}

/** A pipe may deliver the first byte of UTF-16's byte-order mark alone. Any other first chunk is passed on at once. */
export async function* withWholeMark(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer, void> {
  let start: Buffer | null = Buffer.alloc(0);
  for await (const chunk of chunks) {
    const bytes: Buffer = start ? Buffer.concat([start, chunk]) : chunk;
    start = start && bytes.length === 1 && bytes.readUInt8() >= 0xfe ? bytes : null;
    if (!start) yield bytes;
  }
  if (start?.length) yield start;
}
