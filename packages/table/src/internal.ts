// For Parlour's own frontends and server. It is not public API, and may change in any release.

// What a frontend draws and sends
export type { Schedule } from "./protocol/autoplay.ts";
export type { TableClient } from "./protocol/client.ts";
export { TABLE_REFUSALS, type Action, type Command, type Reply } from "./protocol/commands.ts";
export type { TableState } from "./protocol/state.ts";
export { TableError, type Problem } from "./protocol/table-error.ts";
export { holdingUp } from "./words/holding-up.ts";
export { botLabel, shownDefaultName, shownName } from "./words/names.ts";
export { Narration } from "./words/narration.ts";
export { tablePhrases } from "./words/phrases.ts";
export { commonFrench, type CommonBooks, type RefusalBooks } from "./french/index.ts";

// A match on this machine
export { attending } from "./host/attendance.ts";
export { absentBots, botsNamedBy, hasDecisions, seatsOf, usualSeats, type SeatBots } from "./host/bots.ts";
export { TableHost } from "./host/host.ts";
export type { MatchStore } from "./host/match-store.ts";
export {
  addGame,
  gameOf,
  isBegun,
  matchText,
  newMatch,
  openMatch,
  settingsOf,
  withSeats,
  type MatchRecords,
} from "./host/matches.ts";
export { LocalClient } from "./local/local-client.ts";

// Watching a record
export { Playback } from "./replay/playback.ts";
export { playlistOf, type FiledGame } from "./replay/playlist.ts";
export { costliestFirst, recapsOf } from "./replay/rounds.ts";

// A table on a server
export { awaitedSeats } from "./online/awaited.ts";
export type { Entry, TablePlan } from "./online/entries.ts";
export type {
  BegunState,
  Leaving,
  OnlineSeat,
  OnlineState,
  ServerFrame,
  StateText,
} from "./online/messages.ts";
export { showsSomething } from "./online/names.ts";
export type { Notice } from "./online/notices.ts";
export { OnlineTable, type Result } from "./online/online-table.ts";
export type { Sockets } from "./online/presence.ts";
export type { OnlineTableDependencies } from "./online/table-model.ts";
export { serverPhrases, type Allowance } from "./online/phrases.ts";
export { checkPlan } from "./online/plan.ts";

// Sitting at one
export { RemoteClient, type Link } from "./remote/remote-client.ts";
export { SeatStore, type SeatStorage, type StoredSeat, type TableAddress } from "./remote/seat-store.ts";
export { seatLink, tableIdIn, tokenInLink } from "./remote/seat-link.ts";
export { isUnreachable, ServerApi, type GameOnOffer, type SeatsOnOffer } from "./remote/server-api.ts";
export { visitPhrases } from "./remote/phrases.ts";
export { TableWords } from "./remote/table-words.ts";
export { Visit } from "./remote/visit.ts";
