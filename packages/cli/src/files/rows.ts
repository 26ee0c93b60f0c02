import { isOptionError, LIMITS } from "@parlour/core";
import { SIZE_LIMIT } from "@parlour/core/internal/engine";
import { DataError } from "../failures/failures.ts";
import { fileName, readLines, type Line } from "./lines.ts";

/** The lines of a small file that aren't blank, as the value of `option`. A row that `check` refuses is named by its line. */
export async function readRows(
  path: string,
  option: string,
  check: (rows: string[]) => void,
): Promise<string[]> {
  const lines: Line[] = [];
  let size = 0;
  for await (const line of readLines(path)) {
    size += line.text.length + 1;
    if (size > LIMITS.recordBytes) throw new DataError(`${fileName(path)}: it is longer than ${SIZE_LIMIT}.`);
    if (line.text.trim() !== "") lines.push(line);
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
