import type { GameTypes } from "@parlour/core";
import { html, type TemplateResult } from "lit";
import { framePhrases } from "./phrases.ts";
import type { Scene } from "./scene.ts";

/** The strip across every table, with a few words on how things stand, and room for a piece `aside`. */
export function band(overline: string, headline: string, aside?: unknown): TemplateResult {
  return html`<div class="band">
    <p part="headline"><small>${overline}</small> <b>${headline}</b></p>
    ${aside}
  </div>`;
}

/** The band of a finished game between rivals. Null until then. */
export function closingBand<T extends GameTypes>(
  { outcome, nameOf, language }: Scene<T>,
  aside?: unknown,
): TemplateResult | null {
  if (!outcome) return null;
  const [winner, another] = outcome.winners;
  const say = framePhrases.in(language);
  if (winner === undefined) return band(say.gameOver, say.draw, aside);
  return band(say.gameOver, another === undefined ? say.wins(nameOf(winner)) : say.sharedWin, aside);
}
