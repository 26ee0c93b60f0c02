export { assertConforms, type ConformanceSettings } from "./conformance.ts";
export { piecesAreEqual } from "./dump.ts";
export { transcript } from "./transcript.ts";
