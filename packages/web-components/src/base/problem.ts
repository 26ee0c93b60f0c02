import { isOptionError, ParlourError } from "@parlour/core";
import { flagFor } from "@parlour/core/internal";
import type { GameErrorDetail } from "./events.ts";

/** Runs `action`, and returns its refusal if there is one, in the page's words: `max-battles`, not `maxBattles`. */
export function problemWith(action: () => void): GameErrorDetail | null {
  try {
    action();
    return null;
  } catch (error) {
    if (!(error instanceof ParlourError)) throw error;
    const message = isOptionError(error) ? `${flagFor(error.option)}: ${error.problem}` : error.message;
    return { code: error.code, message };
  }
}
