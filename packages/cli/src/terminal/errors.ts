import { isOptionError, ParlourError } from "@parlour/core";
import { flagFor, messageOf } from "@parlour/core/internal";
import { locationOf } from "./error-location.ts";

export const EXIT = { done: 0, badData: 1, wrongCall: 2, interrupted: 130 } as const;

/** The command was called wrongly. */
export class UsageError extends Error {}

/** What the command was given to read is at fault, or ran out. */
export class DataError extends Error {}

/** Not a failure: someone answered `q`, and this carries that out of whatever was asking. */
export class Quit extends Error {}

export interface Failure {
  readonly message: string;
  readonly exitCode: number;
}

export function failureOf(error: unknown): Failure {
  if (isOptionError(error))
    return { message: `--${flagFor(error.option)}: ${error.problem}`, exitCode: EXIT.wrongCall };
  if (error instanceof UsageError) return { message: error.message, exitCode: EXIT.wrongCall };
  const isForeseen = error instanceof DataError || error instanceof ParlourError;
  return {
    message: isForeseen ? error.message : `Something went wrong: ${messageOf(error)}${locationOf(error)}`,
    exitCode: EXIT.badData,
  };
}

/** Runs `read`, and says where the fault lies (a file and its line) if it refuses. */
export function withLocation<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof ParlourError || error instanceof DataError
      ? new DataError(`${place}: ${error.message}`)
      : error;
  }
}
