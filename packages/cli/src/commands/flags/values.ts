import { grouped, optionError, quoted } from "@parlour/core";
import type { Command } from "commander";
import { isFlag } from "./game-word.ts";
import { UsageError } from "../../terminal/errors.ts";

/** What stands between two poker hands. */
export const VERSUS = /\b(?:vs\b\.?|versus\b)/i;

/** A commander parser for a flag that takes a whole number. `name` is the flag in camel case. */
export function wholeNumber(name: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const number = /^\d+$/.test(text) ? Number(text) : NaN;
    if (number >= min && number <= max) return number;
    throw optionError(name, `${quoted(text)} is not a whole number from ${min} to ${grouped(max)}.`);
  };
}

export function commaList(text: string): string[] {
  return text.split(",").map((item) => item.trim());
}

/** A commander parser for a flag that names a file to write. */
export function newFile(name: string): (path: string) => string {
  return (path) => {
    if (path !== "-" && path !== "") return path;
    throw optionError(name, `it takes the name of a new file, not ${quoted(path)}.`);
  };
}

/** Commander takes whatever follows a flag as its value, so `--save --json` would save to a file named "--json". */
export function refuseFlagsAsValues(command: Command, words: readonly string[]): void {
  for (const [index, word] of words.entries()) {
    if (word === "--") return;
    const next = words[index + 1] ?? "";
    if (isFlag(next) && command.options.some(({ long, required }) => required && long === word)) {
      const advice = `If that is the value, write ${quoted(`${word}=${next}`)}.`;
      throw new UsageError(`${word} needs a value, but ${quoted(next)} follows it. ${advice}`);
    }
  }
}
