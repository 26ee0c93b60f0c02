import type { Problem } from "@parlour/table/internal/online";

/** A request that won't be carried out, through no fault of the server's. */
export class Refused extends Error implements Problem {
  readonly code: string;

  constructor({ code, message }: Problem) {
    super(message);
    this.code = code;
  }
}

export function noSuchTable(): Refused {
  return new Refused({ code: "no-table", message: "There is no such table. It may have been cleared away." });
}

export function noSeat(): Refused {
  return new Refused({ code: "no-seat", message: "That takes the token of a seat at this table." });
}
