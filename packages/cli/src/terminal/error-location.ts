import { sep } from "node:path";
import { unescape } from "node:querystring";

const OWN_FOLDER = import.meta.dirname + sep;

/** " (my-bot.js, line 3)" if an error came through someone's own file, and otherwise nothing. Only its stack can say. */
export function locationOf(error: unknown): string {
  const lines = error instanceof Error ? (error.stack ?? "").split("\n") : [];
  for (const line of lines) {
    if (line.includes(OWN_FOLDER) || /node:|node_modules/.test(line)) continue;
    const [, name, number] = /^\s+at .*[/\\](.+?)(?:\?copy=\d+)?:(\d+):\d+\)?$/.exec(line) ?? [];
    if (name && number) return ` (${line.includes("file://") ? unescape(name) : name}, line ${number})`;
  }
  return "";
}
