// For the server, and for the client that reaches it. It is not public API, and may change in any release.

export { Listeners } from "../protocol/listeners.ts";
export { awaitedSeats, vacancies } from "./awaited.ts";
export type { Entry, TablePlan } from "./entries.ts";
export type { BegunState, ClientFrame, OnlineSeat, OnlineState, Problem, ServerFrame } from "./messages.ts";
export { OnlineTable, type Provisions, type Ruling } from "./online-table.ts";
export { remotePhrases, serverPhrases, type Allowance } from "./phrases.ts";
export { checkPlan } from "./plan.ts";
