// For `parlour join` and `parlour-online.js`. It is not public API, and may change in any release.

export { RemoteTable, type Link } from "./remote-table.ts";
export { ServerApi, ServerProblem, type GameOnOffer } from "./server-api.ts";
