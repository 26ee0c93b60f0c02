import { grouped, quoted } from "../basics/english.ts";
import type { Language, Said } from "./language.ts";
import { phrasebook } from "./phrasebook.ts";

// A count is always whole. With `decimals` it is shown and typed in larger units: at 2, the count 150 is 1.50.

/** A fraction is printed with two digits. Three are never read as one, since "1.000" is a thousand in many languages. */
const FRACTION_DIGITS = 2;

/** How a language writes numbers, and why a typed one is refused. The phrases take amounts as they are shown. */
export const numberPhrases = phrasebook("numbers", {
  /** Between thousands. If it is a space, any kind of space may be typed. */
  groupMark: ",",
  decimalMark: ".",
  missing: "A number is missing.",
  notANumber: (typed: string, hasDecimals: boolean) =>
    `${quoted(typed)} is not ${hasDecimals ? "a number written like 1,000 or 1.50" : "a whole number written like 25 or 1,000"}.`,
  notWhole: (typed: string) => `${quoted(typed)} has decimals, and this takes a whole number.`,
  tooFine: (typed: string, step: number) =>
    `${quoted(typed)} has too many decimals: amounts go in steps of ${inEnglish(step)}.`,
  tooLong: (typed: string) => `${quoted(typed)} has too many digits.`,
  outOfRange: (typed: string, isTooMuch: boolean, min: number, max: number) =>
    `${quoted(typed)} is too ${isTooMuch ? "much" : "little"}: it must be ${
      min === max ? inEnglish(min) : `from ${inEnglish(min)} to ${inEnglish(max)}`
    }.`,
  /** What an option that counts chips takes. */
  amounts: (mayBeZero: boolean) => `an amount${mayBeZero ? "" : " above 0"}, or several split by /`,
  commaInList: (typed: string) => `${quoted(typed)} has a comma where none can be. A list is split by /.`,
});

/** What typed text stands for, or else why it is refused. */
export type Reading<Value> =
  | { readonly value: Value; readonly refusal?: undefined }
  | { readonly value?: undefined; readonly refusal: Said };

interface NumberLimits {
  /** From 0 to 2. */
  readonly decimals?: number;
  /** These are counts, as the result is. Give both or neither. */
  readonly min?: number;
  readonly max?: number;
}

/** A count as a field or a prompt shows it, which `readNumber` reads back. */
export function writeNumber(count: number, language: Language, decimals = 0): string {
  const { groupMark, decimalMark } = numberPhrases.in(language);
  return inEnglish(count / 10 ** decimals).replace(/[,.]/g, (mark) =>
    mark === "," ? groupMark : decimalMark,
  );
}

/** The count that a person has typed, with or without the marks between thousands. Nothing is rounded or brought into range. */
export function readNumber(text: string, language: Language, limits: NumberLimits = {}): Reading<number> {
  const { decimals = 0, min = Number.MIN_SAFE_INTEGER, max = Number.MAX_SAFE_INTEGER } = limits;
  const [typed, unit] = [text.trim(), 10 ** decimals];
  if (typed === "") return { refusal: numberPhrases.say("missing") };
  const parts = /^(-?(?:0|[1-9]\d*|[1-9]\d{0,2}(?:,\d{3})+))(?:\.(\d+))?$/.exec(
    withEnglishMarks(typed, language),
  );
  if (!parts) return { refusal: numberPhrases.say("notANumber", typed, decimals > 0) };

  const [, whole = "", fraction = ""] = parts;
  if (fraction && decimals === 0) return { refusal: numberPhrases.say("notWhole", typed) };
  if (fraction.length > FRACTION_DIGITS || /[1-9]/.test(fraction.slice(decimals)))
    return { refusal: numberPhrases.say("tooFine", typed, 1 / unit) };
  // Joining the digits keeps it exact, and adding 0 turns -0 into 0.
  const value = Number(whole.replaceAll(",", "") + fraction.padEnd(decimals, "0").slice(0, decimals)) + 0;
  if (value >= min && value <= max) return { value };
  if (limits.max === undefined) return { refusal: numberPhrases.say("tooLong", typed) };
  return { refusal: numberPhrases.say("outOfRange", typed, value > max, min / unit, max / unit) };
}

/** Anything but a digit, a minus or one of the language's two marks becomes a "?". */
function withEnglishMarks(typed: string, language: Language): string {
  const { groupMark, decimalMark } = numberPhrases.in(language);
  const isGroupMark = (mark: string): boolean => mark === groupMark || /^\s\s$/.test(mark + groupMark);
  return typed.replace(/[^\d-]/g, (mark) => (mark === decimalMark ? "." : isGroupMark(mark) ? "," : "?"));
}

function inEnglish(amount: number): string {
  const digits = Number.isInteger(amount) ? String(amount) : amount.toFixed(FRACTION_DIGITS);
  return digits.replace(/\d+/, (whole) => grouped(Number(whole)));
}
