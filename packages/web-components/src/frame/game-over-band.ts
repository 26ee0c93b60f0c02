import type { Language } from "@parlour/core";
import type { TemplateResult } from "lit";
import { band } from "./band.ts";
import { framePhrases } from "./phrases.ts";

/** The band of a finished game that words its own result, such as a game for one player. */
export function gameOverBand(language: Language, result: string, aside?: unknown): TemplateResult {
  return band(framePhrases.in(language).gameOver, result, aside);
}
