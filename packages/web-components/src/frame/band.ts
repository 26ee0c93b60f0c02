import type { GameTypes } from "@parlour/core";
import { html, type TemplateResult } from "lit";
import { framePhrases } from "./phrases.ts";
import type { Scene } from "./scene.ts";

const LONGEST_NAME = 18;

/** The strip across every table, with a few words on how things stand, and room for a piece `aside`. */
export function band(overline: string, headline: string, aside?: unknown): TemplateResult {
  return html`<div class="band">
    <p part="headline"><small>${fitted(overline)}</small> <b>${fitted(headline)}</b></p>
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
  return band(
    say.gameOver,
    another === undefined ? say.wins(shortName(nameOf(winner))) : say.sharedWin,
    aside,
  );
}

/** A name for a headline, short enough to leave room for what is said of it. It keeps a closing number, as in "Shark 2". */
export function shortName(name: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  if (letters.length <= LONGEST_NAME) return name;
  const end = `…${/ \d{1,2}$/.exec(name)?.[0] ?? ""}`;
  return (
    letters
      .slice(0, LONGEST_NAME - end.length)
      .join("")
      .trimEnd() + end
  );
}

/** Long text is set smaller. The length is a property, since a strict content security policy refuses a style attribute. */
function fitted(text: string): TemplateResult {
  return html`<span class="fitted" .style=${`--length: ${text.length}`}>${text}</span>`;
}
