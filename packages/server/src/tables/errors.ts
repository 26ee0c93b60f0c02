import { serverPhrases, TableError } from "@parlour/table/internal";

export function noSuchTable(): TableError {
  return new TableError({ code: "no-table", ...serverPhrases.say("noTable") });
}

export function unavailable(): TableError {
  return new TableError({ code: "unavailable", ...serverPhrases.say("unavailable") });
}

export function noSeat(): TableError {
  return new TableError({ code: "no-seat", ...serverPhrases.say("noSeat") });
}
