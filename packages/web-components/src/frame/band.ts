import type { GameTypes } from "@parlour/core";
import { html, type TemplateResult } from "lit";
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
  { outcome, nameOf }: Scene<T>,
  aside?: unknown,
): TemplateResult | null {
  if (!outcome) return null;
  const [winner, another] = outcome.winners;
  if (winner === undefined) return band("Game over", "A draw", aside);
  return band("Game over", another === undefined ? `${nameOf(winner)} wins!` : "A shared win", aside);
}
