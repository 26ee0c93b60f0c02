// For Parlour's own frontends. It is not public API, and may change in any release.

// What a frontend draws and sends
export { botLabel } from "./clients/bot-label.ts";
export { Narration } from "./clients/narration.ts";
export { tablePhrases } from "./clients/phrases.ts";
export type { TableClient } from "./protocol/client.ts";
export type { Command, Refusal, Reply, Wish } from "./protocol/commands.ts";
export type { TableState } from "./protocol/state.ts";

// Hosting a match on this machine
export { LocalClient } from "./clients/local-client.ts";
export { attending } from "./host/attendance.ts";
export type { Clock } from "./host/host.ts";
export { matchText, type MatchRecords } from "./host/matches.ts";
export { SavedMatch, SeatedMatch } from "./host/seated-match.ts";
export { absentBots, hasDecisions, usualSeats, type SeatBots } from "./host/seating.ts";

// Keeping one, and watching one again
export { Playback } from "./clients/playback.ts";
export { playlistOf, type FiledGame } from "./clients/playlist.ts";
export { isBegun } from "./keeping/comparing.ts";
export { blankSettings, KeptTable, type TableSettings } from "./keeping/kept-table.ts";
export type { GivenRecords } from "./keeping/match-keeper.ts";
export type { TextStore } from "./keeping/match-storage.ts";
