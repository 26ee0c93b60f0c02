import { basename } from "node:path";

const OWN_FOLDER = new URL(".", import.meta.url).href;

/** " (my-bot.js, line 3)" if an error came through someone's own file, and otherwise nothing. */
export function placeOf(error: unknown): string {
  const frames =
    error instanceof Error ? (error.stack ?? "").split("\n").filter((line) => /^\s+at /.test(line)) : [];
  const theirs = frames.filter((frame) => !frame.includes(OWN_FOLDER) && !/node:|node_modules/.test(frame));
  const [, path, line] = /([^\s(]+):(\d+):\d+/.exec(theirs.join("\n")) ?? [];
  return path && line ? ` (${basename(path)}, line ${line})` : "";
}
