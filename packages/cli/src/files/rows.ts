import { grouped, isOptionError, LIMITS } from "@parlour/core";
import { DataError } from "../terminal/errors.ts";
import type { Line } from "../terminal/lines.ts";
import { fileName } from "./bytes.ts";
import { readFilledLines } from "./lines.ts";

const MOST_ROWS = 100_000;

/** The lines of a small file that aren't blank, as the value of `option`. A row that `check` refuses is named by its line. */
export async function readRows(
  path: string,
  option: string,
  check: (rows: string[]) => void,
): Promise<string[]> {
  const lines: Line[] = [];
  for await (const line of readFilledLines(path, LIMITS.recordBytes)) {
    if (lines.push(line) > MOST_ROWS) {
      throw new DataError(`${fileName(path)}: it has more than ${grouped(MOST_ROWS)} rows.`);
    }
  }
  const rows = lines.map(({ text }) => text);
  try {
    check(rows);
  } catch (error) {
    if (!isOptionError(error) || error.option !== option) throw error;
    const line = error.row === undefined ? undefined : lines[error.row];
    throw new DataError(`${fileName(path)}${line ? `, line ${line.number}` : ""}: ${error.problem}`);
  }
  return rows;
}
