import { ParlourError } from "../../basics/errors.ts";
import { LIMITS, SIZE_LIMIT } from "../../basics/limits.ts";
import { quoted } from "../../basics/english.ts";
import { endsLine, OpenRecord, refusal, type FoundRecord } from "./open-record.ts";

/** Finds records, bare or in JSON lists, in text that comes in pieces, so that a file of any length can be streamed. */
export class RecordFinder {
  #line = 1;
  #column = 0;
  #previous = "";
  #record: OpenRecord | null = null;
  /** Where the list that is open began. */
  #listLine: number | null = null;

  /** Gives the records that end in this piece. Throws a `bad-record` error that names the line. */
  *add(text: string): Generator<FoundRecord, void> {
    let index = 0;
    while (index < text.length) {
      if (this.#record === null) {
        index = this.#seekRecord(text, index);
        continue;
      }
      index = this.#record.read(text, index);
      if (!this.#record.isComplete) continue;
      const record = this.#record;
      [this.#record, this.#line, this.#column] = [null, record.line, 0];
      yield record.parse();
    }
  }

  /** Call after the last piece. */
  end(): void {
    if (this.#record) throw this.#record.cutOff();
    if (this.#listLine !== null) throw refusal(this.#listLine, "The list that begins here is cut off.");
  }

  /** Passes over what lies between records, opens the next if there is one, and gives the index that it reached. */
  #seekRecord(text: string, start: number): number {
    for (let index = start; index < text.length; index++) {
      const character = text.charAt(index);
      const isInList = this.#listLine !== null;
      if (endsLine(character, this.#previous)) {
        this.#line++;
        this.#column = 0;
      } else if (++this.#column > LIMITS.recordBytes) {
        throw refusal(this.#line, `The line is longer than ${SIZE_LIMIT}.`);
      }
      this.#previous = character;
      // Trimming also takes off a byte-order mark, which joined files have at each joint.
      if (character.trim() === "" || (isInList && character === ",")) continue;
      if (character === (isInList ? "]" : "[")) {
        this.#listLine = isInList ? null : this.#line;
      } else if (character === "{" || character === "[") {
        this.#record = new OpenRecord(this.#line);
        return index;
      } else {
        const [restOfLine] = text.slice(index).split(/[\r\n]/, 1);
        throw refusal(this.#line, `A record begins with "{", not with ${quoted(restOfLine)}.`);
      }
    }
    return text.length;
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
