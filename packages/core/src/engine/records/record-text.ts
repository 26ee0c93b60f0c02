import { JSONParser, TokenType } from "@streamparser/json";
import { counted, quoted } from "../../basics/english.ts";
import { ParlourError } from "../../basics/errors.ts";
import { LIMITS, SIZE_LIMIT } from "../../basics/limits.ts";
import { refusalOfHistory } from "./other-formats.ts";

// A record nests four deep, and is small but for its moves. Parsed, 16 MB of "{}," would fill hundreds of
// megabytes, so what is far from that shape is refused before its value is built.
const DEEPEST = 32;
const MOST_FIELDS_AND_LISTS = 100_000;
const MOST_ITEMS = LIMITS.moves + MOST_FIELDS_AND_LISTS;
const LINE_FEED = /* @__PURE__ */ Uint8Array.of(10);
const TOO_DEEP = "This is nested far too deeply to be a record.";

/**
 * Part of one line, and any line breaks and indent after it. A "{" can only begin a part and a "}" only end one, so a record
 * is a whole number of parts. The parser is given one part at a time, and so its errors are on the current line.
 */
const PART = /(?!$)(\{?[^\r\n{}]*\}?)([\r\n]\s*)?/g;

/** White space that JSON doesn't allow, such as the no-break spaces of text that was copied from a page. */
const ODD_SPACE = /[^\S \t\r\n]/g;

/** The JSON of one record, not yet checked, and the line on which it begins. */
export interface FoundRecord {
  readonly data: unknown;
  readonly line: number;
}

/** A record whose last brace has yet to come. */
interface OpenRecord {
  readonly line: number;
  readonly parts: string[];
  depth: number;
  fieldsAndLists: number;
  items: number;
}

/** Finds records, bare or in JSON lists, in text that comes in pieces, so that a file of any length can be streamed. */
export class RecordFinder {
  // It checks the syntax and keeps no values. Without a buffer, it would build a long string letter by letter.
  readonly #parser = new JSONParser({ separator: "", paths: [], keepStack: false, stringBufferSize: 65_536 });
  /** The line on which each open list of records began. */
  readonly #lists: number[] = [];
  #record: OpenRecord | null = null;
  #line = 1;
  /** Of the open record, or else of the line since the last record. */
  #length = 0;
  #lastCharacter = "";

  constructor() {
    this.#parser.onToken = ({ token }) => {
      if (this.#record) countToken(this.#record, token, this.#line);
    };
  }

  /** Gives the records that end in this piece. Throws a `bad-record` error that names the line. */
  *add(text: string): Generator<FoundRecord, void> {
    const misplaced = this.#lastCharacter === "" && refusalOfHistory(text);
    if (misplaced) throw misplaced;
    // A CR LF that is split between two pieces ends one line.
    const rest = this.#lastCharacter === "\r" ? text.replace(/^\n/, "") : text;
    this.#lastCharacter = text.at(-1) ?? this.#lastCharacter;
    for (const [, part = "", breaks = ""] of rest.matchAll(PART)) {
      if (!this.#record && part.startsWith("{")) {
        this.#record = { line: this.#line, parts: [], depth: 0, fieldsAndLists: 0, items: 0 };
        this.#length = 0;
      }
      this.#length += part.length;
      if (!this.#record) this.#passBetweenRecords(part);
      else if (this.#extend(this.#record, part)) yield this.#close(this.#record);
      if (breaks) this.#passLineBreaks(breaks);
    }
  }

  /** Call after the last piece. */
  end(): void {
    if (this.#record) throw cutOff(this.#record);
    const list = this.#lists.at(-1);
    if (list !== undefined) throw refusal(list, "The list that begins here is cut off.");
  }

  /** Gives whether the record is now complete. */
  #extend(record: OpenRecord, part: string): boolean {
    this.#refuseIfTooLong(record);
    try {
      this.#parser.write(part.replace(ODD_SPACE, " "));
    } catch (error) {
      if (error instanceof ParlourError) throw error;
      // Parlour begins each record so, which shows that the one before was never finished.
      if (record.parts.length > 0 && part.startsWith('{"version"')) throw cutOff(record);
      throw notJson(this.#line, error);
    }
    record.parts.push(part);
    return record.depth === 0;
  }

  #close({ parts, line }: OpenRecord): FoundRecord {
    [this.#record, this.#length] = [null, 0];
    const json = parts.join("");
    try {
      // Odd spaces are dropped, except within quotes, where they may be part of a seed.
      const plain = json.search(ODD_SPACE) < 0 ? json : json.replace(/("[^"\\]*(?:\\.[^"\\]*)*")|\s/gs, "$1");
      return { data: JSON.parse(plain), line };
    } catch (error) {
      throw notJson(line, error);
    }
  }

  /** Only brackets, commas and white space may be there. That includes a byte-order mark, which joined files have at each joint. */
  #passBetweenRecords(part: string): void {
    if (this.#length > LIMITS.recordBytes)
      throw refusal(this.#line, `The line is longer than ${SIZE_LIMIT}.`);
    for (const { 0: mark, index } of part.matchAll(/\S/g)) {
      const isInList = this.#lists.length > 0;
      if (mark === "[") {
        if (this.#lists.push(this.#line) > DEEPEST) throw refusal(this.#line, TOO_DEEP);
      } else if (isInList && mark === "]") this.#lists.pop();
      else if (!isInList || mark !== ",")
        throw refusal(this.#line, `A record begins with "{", not with ${quoted(part.slice(index))}.`);
    }
  }

  #passLineBreaks(breaks: string): void {
    this.#length = this.#record ? this.#length + breaks.length : 0;
    if (this.#record) {
      this.#refuseIfTooLong(this.#record);
      try {
        this.#parser.write(LINE_FEED);
      } catch (error) {
        throw refusal(this.#line, "The record is cut off, or a closing quote is missing.", error);
      }
    }
    let previous = "";
    for (const character of breaks) {
      if (character === "\r" || (character === "\n" && previous !== "\r")) this.#line++;
      previous = character;
    }
  }

  #refuseIfTooLong({ line, parts }: OpenRecord): void {
    if (this.#length > LIMITS.recordBytes) throw refusal(line, `The record is longer than ${SIZE_LIMIT}.`);
    if (parts.length > MOST_ITEMS + 2 * MOST_FIELDS_AND_LISTS)
      throw refusal(line, "The record has far too many lines and braces.");
  }
}

/** The records in a file's text, pretty-printed or not, one after another or in a JSON list. `replay` checks each. */
export function recordsIn(text: string): FoundRecord[] {
  const finder = new RecordFinder();
  const records = [...finder.add(text)];
  finder.end();
  if (records.length === 0) throw new ParlourError("bad-record", "There is no record in it.");
  return records;
}

/** Keeps the record's depth and counts, and refuses it once any is past its limit. */
function countToken(record: OpenRecord, token: TokenType, line: number): void {
  const opens = token === TokenType.LEFT_BRACE || token === TokenType.LEFT_BRACKET;
  if (token === TokenType.RIGHT_BRACE || token === TokenType.RIGHT_BRACKET) record.depth--;
  if (opens && ++record.depth > DEEPEST) throw refusal(line, TOO_DEEP);
  if ((opens || token === TokenType.COLON) && ++record.fieldsAndLists > MOST_FIELDS_AND_LISTS)
    throw refusal(record.line, "The record has far too many fields and lists.");
  if (token === TokenType.COMMA && ++record.items > MOST_ITEMS)
    throw refusal(record.line, `The record has more than ${counted(LIMITS.moves, "move")} or other items.`);
}

function cutOff({ line }: OpenRecord): ParlourError {
  return refusal(line, "The record that begins here is cut off.");
}

function notJson(line: number, cause: unknown): ParlourError {
  const advice = "Look for a stray or missing comma, quote or bracket.";
  return refusal(line, `The record is not valid JSON. ${advice}`, cause);
}

function refusal(line: number, problem: string, cause?: unknown): ParlourError {
  return new ParlourError("bad-record", `Line ${line}: ${problem}`, { cause });
}
