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
  blankName: "name: A name must have something in it that can be seen.",
  badOrigin: "This site is not among the server's --origins.",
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

/** Why a request about the seats, the host or the end of the game is refused. */
export const requestPhrases = /* @__PURE__ */ phrasebook("requests", {
  notHost: "Only the host may do that.",
  noSuchSeat: "This table has no such seat.",
  nobodyThere: "No person has that seat.",
  notAway: "That player is connected. Only a seat that is away can be handed over.",
  usedToken: "That token has been used at this table. Make a new one.",
  alreadyBegun: "The game has already begun.",
  tooFew: "There are too few players to begin.",
  notThisGame: "That can't be done in this game.",
  notInPlay: "No game is being played.",
  hasChips: "Only a player who has no chips left can buy in again.",
  noRebuy: "You have no rebuy left.",
  botPlays: "A bot plays this seat until the next deal, because its cards were dealt to someone else.",
});

/** What a server's client refuses by itself. */
export const remotePhrases = /* @__PURE__ */ phrasebook("remote", {
  unreachable: (origin: string) => `No Parlour server answers at ${origin}.`,
  noUndoOrHint: "An online table has no undo and no hints.",
  alreadySeated:
    "This device already has another seat at this table. Open the link on the device that is to play.",
  deadLink: "This link to a seat has already been used, or the seat has been given up.",
  closed: "The table is closed.",
});
