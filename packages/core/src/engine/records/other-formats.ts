import { ParlourError } from "../../basics/errors.ts";
import { historyPhrases } from "./phrases.ts";

/** A history shows what it is long before this many characters. */
const LOOKED_AT = 20_000;

// No line of JSON begins in any of these ways.
const PHH = /^[ \t\uFEFF]*variant[ \t]*=/m;
const FROM_A_SITE =
  /^\uFEFF?(\*{3,5} ?(hole cards|pre-?flop|summary|hand history)|seat \d+: .{1,80}\(.{0,3}\d)/im;

/** For text that is a hand history and no record, a refusal that says where it belongs. */
export function refusalOfHistory(text: string): ParlourError | null {
  const start = text.slice(0, LOOKED_AT);
  const kind = PHH.test(start) ? "notARecord" : FROM_A_SITE.test(start) ? "fromASite" : null;
  return kind && new ParlourError("bad-record", historyPhrases.say(kind));
}
