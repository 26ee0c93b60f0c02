import { phrasebook } from "@parlour/core";

/** What a server counts for each address. */
export type Allowance = "tables" | "moves" | "requests" | "connections";

/** A server's refusals that a player can meet. Those that only a faulty program can are plain English. */
export const serverPhrases = /* @__PURE__ */ phrasebook("server", {
  noTable: "There is no such table. It may have been cleared away.",
  noGame: (id: string) => `This server no longer has "${id}".`,
  rulesChanged: (id: string) =>
    `The rules of "${id}" have changed since this table was played. It is kept as it was, and opens again if the server goes back to the earlier rules.`,
  noSeat: "That takes the token of a seat at this table.",
  privateRecords:
    "This game can't be downloaded, because its record would show what the players kept from each other.",
  tableFull: "Every seat is taken.",
  badName: (longest: number) => `name: A name is text of 1 to ${longest} characters.`,
  /** `problem` is the rules' own text. */
  badOption: (option: string, problem: string) => `${option}: ${problem}`,
  needsPerson: 'seats: a table needs at least one "human".',
  tooBig: "The request is too big.",
  tooMany: (what: Allowance, seconds: number) =>
    `Too many ${what} from this address. Try again in ${seconds} s.`,
  unavailable: "The server can't use its database. Try again in a moment.",
  fault: "Something went wrong in the server.",
});

/** What a server's client refuses by itself. */
export const remotePhrases = /* @__PURE__ */ phrasebook("remote", {
  unreachable: (origin: string) => `No Parlour server answers at ${origin}.`,
  noUndoOrHint: "An online table has no undo and no hints.",
  closed: "The table is closed.",
});
