import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where a program is, if it is on the PATH. */
export function onPath(name: string): string | undefined {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}
