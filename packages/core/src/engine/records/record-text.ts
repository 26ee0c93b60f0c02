import { messageOf, ParlourError } from "../../basics/errors.ts";
import { LIMITS } from "../../basics/limits.ts";
import { quoted } from "../../basics/phrases.ts";

// A record nests four deep. Far more than that is not a record, and is cheap to refuse before parsing.
const DEEPEST = 32;

export const SIZE_LIMIT = `${LIMITS.recordBytes / 2 ** 20} MB`;

/** The JSON of one record, not yet checked, and the line on which it begins. */
export interface FoundRecord {
  readonly data: unknown;
  readonly line: number;
}

function refusal(line: number, problem: string, cause?: unknown): ParlourError {
  return new ParlourError("bad-record", `Line ${line}: ${problem}`, { cause });
}

/** V8 gives either a position, or an excerpt from ten characters before the fault. Failing both, this gives the start. */
function faultIn(text: string, complaint: string): number {
  const [, position = 0, excerpt] = /at position (\d+)|\.\.\."([^]*)"/.exec(complaint) ?? [];
  return excerpt ? text.indexOf(excerpt) + 10 : Number(position);
}

/** Finds where each record ends by its brackets, so that a file of any length can be fed to it a line at a time. */
export class RecordFinder {
  #lineNumber = 0;
  #firstLine = 0;
  #text = "";
  #depth = 0;

  /** Gives the record that ends on this line, if one does. Throws a `bad-record` error that names the line. */
  add(rawLine: string): FoundRecord | undefined {
    // Trimming also takes off a byte-order mark, which joined files have at each joint.
    const line = rawLine.trim();
    this.#lineNumber++;
    if (this.#text === "") {
      if (line === "") return undefined;
      this.#firstLine = this.#lineNumber;
      if (!/^[{[]/.test(line))
        throw refusal(this.#lineNumber, `A record begins with "{", not with ${quoted(line)}.`);
    } else if (line.startsWith('{"version"')) {
      this.end();
    }
    this.#text += `${line}\n`;
    if (this.#text.length > LIMITS.recordBytes + 1) {
      throw refusal(this.#firstLine, `The record is longer than ${SIZE_LIMIT}.`);
    }
    this.#followBrackets(line);
    return this.#depth > 0 ? undefined : this.#parse();
  }

  /** Call after the last line. */
  end(): void {
    if (this.#text !== "") throw refusal(this.#firstLine, "The record that begins here is cut off.");
  }

  #followBrackets(line: string): void {
    let isInText = false;
    for (let index = 0; index < line.length; index++) {
      const character = line[index];
      if (character === '"') isInText = !isInText;
      else if (isInText) index += Number(character === "\\");
      else if (character === "}" || character === "]") this.#depth--;
      else if ((character === "{" || character === "[") && ++this.#depth > DEEPEST) {
        throw refusal(this.#lineNumber, "This is nested far too deeply to be a record.");
      }
    }
    if (isInText) throw refusal(this.#lineNumber, "The record is cut off, or a closing quote is missing.");
  }

  #parse(): FoundRecord {
    const text = this.#text;
    this.#text = "";
    try {
      return { data: JSON.parse(text), line: this.#firstLine };
    } catch (error) {
      const line = this.#firstLine + text.slice(0, faultIn(text, messageOf(error))).split("\n").length - 1;
      throw refusal(
        line,
        "The record is not valid JSON. Look for a stray or missing comma, quote or bracket.",
        error,
      );
    }
  }
}

/** The records in a file's text: one, pretty-printed or not, or one to a line. `replay` checks each. */
export function recordsIn(text: string): FoundRecord[] {
  const finder = new RecordFinder();
  const records = text.split(/\r\n|\r|\n/).flatMap((line) => finder.add(line) ?? []);
  finder.end();
  if (records.length === 0) throw new ParlourError("bad-record", "There is no record in it.");
  return records;
}
