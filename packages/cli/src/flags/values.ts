import { optionError } from "@parlour/core";
import { grouped, quoted } from "@parlour/core/internal/basics";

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

/** Short enough to type again. */
export function freshSeed(): string {
  return String(100_000 + Math.floor(900_000 * Math.random()));
}

/** A commander parser for a flag that names a file to write. */
export function newFile(name: string): (path: string) => string {
  return (path) => {
    if (path !== "-" && path !== "") return path;
    throw optionError(name, `it takes the name of a new file, not ${quoted(path)}.`);
  };
}
