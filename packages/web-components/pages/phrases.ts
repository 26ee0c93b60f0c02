import { listed, phrasebook } from "@parlour/core";

/** The title of a table's tab. */
export const tabPhrases = phrasebook("tab", {
  plain: (game: string) => `${game} · Parlour`,
  waiting: (game: string) => `Waiting for players · ${game}`,
  yourTurn: (game: string) => `● Your turn · ${game}`,
  theirTurn: (game: string, name: string) => `${name} to move · ${game}`,
  over: (game: string) => `Game over · ${game}`,
  lost: (game: string) => `Connection lost · ${game}`,
});

export const lobbyPhrases = phrasebook("lobby", {
  unreachable: "The server can't be reached. Load the page again in a moment.",
  noPage: "There is no page at this address. If a friend sent you a link, check that you have all of it.",
  lead: "Choose a game, and send its link to your friends. Nobody needs an account.",
  game: "Game",
  seats: "Who plays",
  players: "How many",
  mostPlayers: "Most players",
  evening:
    "The host begins when two are seated, and ends the game. Until then, friends can come and go, and buy in again.",
  addBots: "Seat some bots",
  seat: (number: number) => `Seat ${number}`,
  person: "A person",
  /** `shown` is what the bot is called at a table. */
  bot: (_shown: string, id: string) => `The bot ${id}`,
  clock: "Time to move",
  noClock: "No limit",
  seconds: (count: number) => `${count} seconds`,
  minutes: (count: number) => `${count} minutes`,
  day: "A day",
  options: "More options",
  needsPerson: "At least one seat must be for a person.",
  yourTables: "Your tables",
  waiting: "Waiting for players",
  yourTurn: "Your turn",
  playing: "In play",
  over: "Game over",
  company: (names: readonly string[]) => listed(names),
});

export type LobbyPhrases = ReturnType<typeof lobbyPhrases.in>;
