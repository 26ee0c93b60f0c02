import type { Said } from "./said.ts";

export type ErrorCode =
  | "bad-argument"
  | "bad-bot"
  | "bad-card"
  | "bad-game"
  | "bad-hand"
  | "bad-option"
  | "bad-record"
  | "bad-script"
  | "game-over"
  | "illegal-move"
  | "newer-version"
  | "no-cards"
  | "unknown-game"
  | "unknown-move"
  | "unsolvable";

const BRAND = Symbol.for("parlour.error");

/** Every refusal in Parlour: a `code` for programs, and a `message` that is a sentence for people. */
export class ParlourError extends Error {
  override readonly name: string = "ParlourError";
  readonly code: ErrorCode;
  /** With these, a language can word the message again. A refused move has them. */
  readonly phrase?: Said["phrase"];
  readonly translations?: Said["translations"];

  constructor(code: ErrorCode, said: string | Said, options?: ErrorOptions) {
    const { message, phrase, translations }: Said = typeof said === "string" ? { message: said } : said;
    super(message, options);
    this.code = code;
    this.phrase = phrase;
    this.translations = translations;
    Object.defineProperty(this, BRAND, { value: true });
  }

  /** A game from outside may bring its own copy of the core, whose errors are ours all the same. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (this !== ParlourError) return Function.prototype[Symbol.hasInstance].call(this, value);
    return value instanceof Error && BRAND in value;
  }
}

/** A bad option, seed, seat list or name. Its parts let a frontend name its own flag or attribute. */
export interface OptionError extends ParlourError {
  readonly code: "bad-option";
  readonly option: string;
  readonly problem: string;
  /** For an option that is a list of rows, the one at fault, counting from 0. */
  readonly row?: number;
}

export function optionError(option: string, problem: string, row?: number): OptionError {
  const parts = { code: "bad-option", option, problem, row } as const;
  return Object.assign(new ParlourError(parts.code, `${option}: ${problem}`), parts);
}

export function isOptionError(error: unknown): error is OptionError {
  return error instanceof ParlourError && error.code === "bad-option";
}

/** Runs `read`, and blames `option` for anything that it refuses. */
export function blaming<Result>(option: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof ParlourError ? optionError(option, error.message) : error;
  }
}

export function messageOf(error: unknown): string {
  if (error instanceof Error) return error.message;
  return typeof error === "object" && error !== null ? "an object that is not an Error" : String(error);
}
