import { LIMITS } from "@parlour/core";
import { decoderFor, encodingOf, messageOf, SIZE_LIMIT } from "@parlour/core/internal";
import type { Decoder, Encoding } from "@parlour/core/internal";
import { DataError } from "../terminal/errors.ts";
import { fileName, readChunks } from "./bytes.ts";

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

interface Wanted {
  readonly keepsBlanks: boolean;
  readonly mostBytes: number;
}

const [TAB, LINE_FEED, RETURN, SPACE] = [0x09, 0x0a, 0x0d, 0x20];

/** Streams every line of a file, or of standard input for "-", and goes on past one that isn't text. */
export async function* readLines(
  path: string,
  wanted: Wanted = { keepsBlanks: true, mostBytes: Infinity },
): AsyncGenerator<Line | BadLine, void> {
  let cutter: LineCutter | undefined;
  let size = 0;
  for await (const chunk of readChunks(path)) {
    size += chunk.length;
    if (size > wanted.mostBytes) throw new DataError(`${fileName(path)}: it is longer than ${SIZE_LIMIT}.`);
    cutter ??= new LineCutter(path, encodingOf(chunk), wanted.keepsBlanks);
    for (const line of cutter.add(chunk)) yield line;
  }
  if (cutter) yield* cutter.end();
}

/** Streams the lines that aren't blank, and throws at one that isn't text. */
export async function* readFilledLines(path: string, mostBytes = Infinity): AsyncGenerator<Line, void> {
  for await (const line of readLines(path, { keepsBlanks: false, mostBytes })) {
    if ("refusal" in line) throw new DataError(`${fileName(path)}, line ${line.number}: ${line.refusal}`);
    yield line;
  }
}

/** Cuts at any line ending before it decodes, so that a bad byte spoils only its own line. */
export class LineCutter {
  readonly #path: string;
  readonly #encoding: Encoding;
  readonly #decode: Decoder;
  readonly #keepsBlanks: boolean;
  #number = 1;
  #pieces: Buffer[] = [];
  #size = 0;
  #isBlank = true;
  #previousUnit = 0;
  /** A chunk may end between the two bytes of a UTF-16 unit. */
  #halfUnit: Buffer = Buffer.alloc(0);

  constructor(path: string, encoding: Encoding, keepsBlanks: boolean) {
    this.#path = path;
    this.#encoding = encoding;
    this.#decode = decoderFor(encoding);
    this.#keepsBlanks = keepsBlanks;
  }

  /** The size of the line that has yet to end. */
  get unfinishedBytes(): number {
    return this.#size;
  }

  *add(chunk: Buffer): Generator<Line | BadLine, void> {
    const bytes = Buffer.concat([this.#halfUnit, chunk]);
    const width = this.#encoding === "utf-8" ? 1 : 2;
    const end = bytes.length - (bytes.length % width);
    let start = 0;
    for (let index = 0; index < end; index += width) {
      const unit = this.#encoding === "utf-16be" ? bytes.readUInt16BE(index) : bytes.readUIntLE(index, width);
      const isRestOfEnding = unit === LINE_FEED && this.#previousUnit === RETURN;
      this.#previousUnit = unit;
      if (unit !== LINE_FEED && unit !== RETURN) {
        this.#isBlank &&= unit === SPACE || unit === TAB;
        this.#size += width;
        if (this.#size > LIMITS.recordBytes) throw this.#tooLong();
        continue;
      }
      const line = isRestOfEnding ? null : this.#finishLine(bytes, start, index);
      if (line) yield line;
      start = index + width;
    }
    this.#pieces.push(bytes.subarray(start, end));
    this.#halfUnit = bytes.subarray(end);
  }

  /** The last line, if it has no ending. */
  *end(): Generator<Line | BadLine, void> {
    const rest = this.#halfUnit;
    this.#isBlank &&= rest.length === 0;
    const line = this.#size + rest.length > 0 ? this.#finishLine(rest, 0, rest.length) : null;
    if (line) yield line;
  }

  #finishLine(bytes: Buffer, start: number, end: number): Line | BadLine | null {
    // Blank lines are not even decoded, so that millions of them cost little.
    const isWanted = this.#keepsBlanks || !this.#isBlank;
    const line = isWanted ? this.#lineEndingIn(bytes.subarray(start, end)) : null;
    if (this.#pieces.length > 0) this.#pieces = [];
    this.#number++;
    this.#size = 0;
    this.#isBlank = true;
    return line;
  }

  #lineEndingIn(piece: Buffer): Line | BadLine | null {
    const bytes = this.#pieces.length > 0 ? Buffer.concat([...this.#pieces, piece]) : piece;
    try {
      const text = this.#decode(bytes);
      return this.#keepsBlanks || text.trim() !== "" ? { text, number: this.#number } : null;
    } catch (error) {
      return { refusal: messageOf(error), number: this.#number };
    }
  }

  #tooLong(): DataError {
    return new DataError(
      `${fileName(this.#path)}, line ${this.#number}: the line is longer than ${SIZE_LIMIT}.`,
    );
  }
}
