import { messageOf, ParlourError } from "../../basics/errors.ts";
import { LIMITS, SIZE_LIMIT } from "../../basics/limits.ts";
import { counted } from "../../basics/english.ts";

// A record nests four deep, and is small but for its moves. Parsed, 16 MB of "{}," would fill hundreds of
// megabytes, so what is far from that shape is refused unparsed.
const DEEPEST = 32;
const MOST_FIELDS_AND_LISTS = 100_000;
const MOST_ITEMS = LIMITS.moves + MOST_FIELDS_AND_LISTS;

/** The JSON of one record, not yet checked, and the line on which it begins. */
export interface FoundRecord {
  readonly data: unknown;
  readonly line: number;
}

export function refusal(line: number, problem: string, cause?: unknown): ParlourError {
  return new ParlourError("bad-record", `Line ${line}: ${problem}`, { cause });
}

/** A record whose last bracket has yet to come. Every refusal is a `bad-record` error that names a line. */
export class OpenRecord {
  readonly #firstLine: number;
  #line: number;
  #json = "";
  #previous = "";
  #depth = 0;
  #fieldsAndLists = 0;
  #items = 0;
  #isInText = false;
  #isEscaped = false;

  constructor(line: number) {
    this.#firstLine = this.#line = line;
  }

  /** The line that reading has reached. */
  get line(): number {
    return this.#line;
  }

  get isComplete(): boolean {
    return this.#depth === 0;
  }

  /** Reads from `start` to the end of the record, or of `text` if that is sooner, and gives the index after it. */
  read(text: string, start: number): number {
    const end = Math.min(text.length, start + LIMITS.recordBytes + 1);
    let [keptTo, index] = [start, start];
    do {
      const character = text.charAt(index++);
      if (endsLine(character, this.#previous)) this.#passLineEnd();
      else if (this.#isInText) this.#passText(character);
      else if (isOddSpace(character)) {
        this.#json += `${text.slice(keptTo, index - 1)} `;
        this.#items++;
        keptTo = index;
      } else if (character === "{" && this.#beginsAnother(text, index - 1)) {
        throw this.cutOff();
      } else this.#passMark(character);
      this.#previous = character;
    } while (index < end && this.#depth > 0 && this.#items <= MOST_ITEMS);
    this.#json += text.slice(keptTo, index);
    this.#refuseIfTooBig();
    return index;
  }

  parse(): FoundRecord {
    try {
      return { data: JSON.parse(this.#json), line: this.#firstLine };
    } catch (error) {
      let line = this.#firstLine;
      const fault = faultIn(this.#json, messageOf(error));
      for (let index = 0; index < fault; index++) {
        if (endsLine(this.#json.charAt(index), this.#json.charAt(index - 1))) line++;
      }
      const advice = "Look for a stray or missing comma, quote or bracket.";
      throw refusal(line, `The record is not valid JSON. ${advice}`, error);
    }
  }

  cutOff(): ParlourError {
    return this.#isInText
      ? refusal(this.#line, "The record is cut off, or a closing quote is missing.")
      : refusal(this.#firstLine, "The record that begins here is cut off.");
  }

  /** A line that begins as Parlour begins a record shows that this one was never finished. */
  #beginsAnother(text: string, index: number): boolean {
    return /[\r\n]/.test(this.#previous) && text.startsWith('{"version"', index);
  }

  #passLineEnd(): void {
    if (this.#isInText) throw this.cutOff();
    this.#line++;
  }

  #passText(character: string): void {
    this.#isInText = this.#isEscaped || character !== '"';
    this.#isEscaped = !this.#isEscaped && character === "\\";
  }

  #passMark(character: string): void {
    if (character === '"') this.#isInText = true;
    else if (character === ",") this.#items++;
    else if (character === ":") this.#fieldsAndLists++;
    else if (character === "}" || character === "]") this.#depth--;
    else if (character === "{" || character === "[") {
      this.#fieldsAndLists++;
      if (++this.#depth > DEEPEST) throw refusal(this.#line, "This is nested far too deeply to be a record.");
    }
  }

  #refuseIfTooBig(): void {
    const refuse = (problem: string): ParlourError => refusal(this.#firstLine, `The record ${problem}.`);
    if (this.#json.length > LIMITS.recordBytes) throw refuse(`is longer than ${SIZE_LIMIT}`);
    if (this.#fieldsAndLists > MOST_FIELDS_AND_LISTS) throw refuse("has far too many fields and lists");
    if (this.#items > MOST_ITEMS)
      throw refuse(`has more than ${counted(LIMITS.moves, "move")} or other items`);
  }
}

/** A CR LF ends one line, at its CR. */
export function endsLine(character: string, previous: string): boolean {
  return character === "\r" || (character === "\n" && previous !== "\r");
}

/** White space that JSON doesn't allow, such as the no-break spaces of text that was copied from a page. */
function isOddSpace(character: string): boolean {
  return (character > "~" || character === "\f" || character === "\v") && character.trim() === "";
}

/** V8 gives either a position, or an excerpt from ten characters before the fault. Failing both, this gives the start. */
function faultIn(text: string, complaint: string): number {
  const [, position = 0, excerpt] = /at position (\d+)|\.\.\."([^]*)"/.exec(complaint) ?? [];
  return excerpt ? text.indexOf(excerpt) + 10 : Number(position);
}
