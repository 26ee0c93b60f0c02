import { isOptionError, ParlourError, type Said } from "@parlour/core";
import { flagFor } from "@parlour/core/internal";
import type { GameErrorDetail } from "./events.ts";

/** Runs `action`, and returns its refusal if there is one. `source` names what is refused, if the error doesn't. */
export function problemWith(action: () => void, source?: string): GameErrorDetail | null {
  try {
    action();
    return null;
  } catch (error) {
    return problemOf(error, source);
  }
}

/** A refusal in the page's words: `max-battles`, not `maxBattles`. Any other error is a fault, and is thrown on. */
export function problemOf(error: unknown, source?: string): GameErrorDetail & Said {
  if (!(error instanceof ParlourError)) throw error;
  // An error with a phrase is meant for the visitor, and is shown in their language.
  const { code, phrase, translations } = error;
  if (phrase) return { code, message: error.message, phrase, translations };
  const message = isOptionError(error) ? `${flagFor(error.option)}: ${error.problem}` : error.message;
  return { code, message: source ? `${source}: ${message}` : message };
}
