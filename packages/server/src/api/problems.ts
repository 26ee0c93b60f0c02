import { isOptionError, ParlourError, type Said } from "@parlour/core";
import { serverPhrases, TableError, type Problem } from "@parlour/table/internal";
import { StoreError } from "../store/database.ts";

const STATUS_BY_CODE: Readonly<Record<string, number>> = {
  "bad-request": 400,
  "no-seat": 401,
  "not-your-turn": 403,
  "not-host": 403,
  "bad-origin": 403,
  "no-table": 404,
  "no-game": 404,
  "not-found": 404,
  stale: 409,
  "table-full": 409,
  "used-token": 409,
  "not-possible": 409,
  "rules-changed": 409,
  "too-many": 429,
  "bad-game": 500,
  unavailable: 503,
};
/** Any other refusal is the rules'. */
const ILLEGAL_MOVE = 422;

export interface Failure {
  readonly status: number;
  readonly problem: Problem;
}

/** What a client is told of an error. Only one that was meant for it keeps its own words. */
export function failureOf(error: unknown): Failure {
  if (error instanceof TableError)
    return failure(STATUS_BY_CODE[error.code] ?? ILLEGAL_MOVE, error.code, error);
  if (error instanceof StoreError) return failure(503, "unavailable", serverPhrases.say("unavailable"));
  // Fastify's own, for a request that it can't read.
  const { statusCode = 500, message = "" } = Object(error) as { statusCode?: number; message?: string };
  if (statusCode === 413) return failure(413, "too-big", serverPhrases.say("tooBig"));
  if (statusCode < 500) return failure(statusCode, "bad-request", { message: `${message.slice(0, 200)}.` });
  return failure(500, "server-fault", serverPhrases.say("fault"));
}

/** Runs `work`, in which whatever the rules refuse is the fault of the request. */
export async function blamingTheRequest<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    const { message, phrase }: Said = isOptionError(error)
      ? serverPhrases.say("badOption", error.option, error.problem)
      : error;
    throw new TableError({ code: "bad-request", message, phrase });
  }
}

function failure(status: number, code: string, { message, phrase, translations }: Said): Failure {
  return { status, problem: { code, message, phrase, translations } };
}
