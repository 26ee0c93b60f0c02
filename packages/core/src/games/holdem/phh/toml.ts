import { parse, TomlError } from "smol-toml";
import { badHistory } from "./actions.ts";
import { USED_FIELDS } from "./fields.ts";

export type Table = Readonly<Record<string, unknown>>;

const FIELD_LINE = /^[ \t]*([\w-]+)[ \t]*=(.*)$/gm;
/** A value that goes on past its line: a long string, or a list or table that isn't closed. */
const GOES_ON = /"""|'''|^\s*(?:\[[^\]]*|\{[^}]*)$/;

/** Throws a `bad-record` error that names the line. A fault in a line that we don't use, such as `time = 24:00:00`, is none. */
export function parseToml(text: string): Table {
  const whole = attempt(text);
  const table = whole instanceof TomlError ? attempt(withoutUnusedLines(text)) : whole;
  if (!(table instanceof TomlError)) return table;
  // The rest of its message is an excerpt, which could be of any length.
  const [problem = ""] = table.message.replace("Invalid TOML document: ", "").split("\n", 1);
  throw badHistory(`Line ${table.line}: it is not TOML, as a hand history must be (${problem}).`);
}

export function isTable(value: unknown): value is Table {
  return Object.prototype.toString.call(value) === "[object Object]";
}

function attempt(text: string): Table | TomlError {
  try {
    // A hand's number may be too long for a JavaScript number.
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    if (error instanceof TomlError) return error;
    throw error;
  }
}

/** They are left blank, so that the others keep their numbers. */
function withoutUnusedLines(text: string): string {
  return text.replace(FIELD_LINE, (line, field: string, value: string) =>
    USED_FIELDS.includes(field) || GOES_ON.test(value) ? line : "",
  );
}
