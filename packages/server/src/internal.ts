// For `parlour serve`. It is not public API, and may change in any release.

export { startServer, type ServerSettings } from "./server.ts";
export { StoreError } from "./store/database.ts";
