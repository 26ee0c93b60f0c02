import { serverPhrases, type Problem } from "@parlour/table/internal/online";

/** A request that won't be carried out, through no fault of the server's. */
export class Refused extends Error implements Problem {
  readonly code: string;
  readonly phrase: Problem["phrase"];

  constructor({ code, message, phrase }: Problem) {
    super(message);
    this.code = code;
    this.phrase = phrase;
  }
}

export function noSuchTable(): Refused {
  return new Refused({ code: "no-table", ...serverPhrases.say("noTable") });
}

export function unavailable(): Refused {
  return new Refused({ code: "unavailable", ...serverPhrases.say("unavailable") });
}

export function noSeat(): Refused {
  return new Refused({ code: "no-seat", ...serverPhrases.say("noSeat") });
}
