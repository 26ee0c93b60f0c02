import { ParlourError, quoted } from "@parlour/core";
import { messageOf } from "@parlour/core/internal";
import { split } from "shlex";

/** Splits a command as a POSIX shell would, except that on Windows a backslash is part of a path and escapes nothing. */
export function wordsOf(command: string): string[] {
  try {
    const words = split(process.platform === "win32" ? withBackslashesEscaped(command) : command);
    if (words[0]) return words;
  } catch (error) {
    throw new ParlourError(
      "bad-argument",
      `The command ${quoted(command)} can't be read: ${messageOf(error)}.`,
    );
  }
  throw new ParlourError("bad-argument", "The command is empty.");
}

/** Between single quotes they are plain already. */
function withBackslashesEscaped(command: string): string {
  return command.replace(/'[^']*'|"[^"]*"|\\/g, (part) =>
    part.startsWith("'") ? part : part.replaceAll("\\", "\\\\"),
  );
}
