import { html, nothing } from "lit";
import { button } from "./button.ts";
import type { FramePhrases } from "./phrases.ts";

/** The matches that gave way to the one on the table, the latest first. */
export interface EarlierList {
  readonly matches: readonly {
    readonly label: string;
    readonly bringBack: () => void;
    readonly remove: () => void;
  }[];
  /** How many are kept. */
  readonly most: number;
}

export function renderEarlier({ matches, most }: EarlierList, say: FramePhrases): unknown {
  if (matches.length === 0) return nothing;
  return html`<details part="earlier">
    <summary>${say.earlier}</summary>
    ${matches.map(
      ({ label, bringBack, remove }) =>
        html`<div role="group" aria-label=${label}>
          ${button(label, "bring-back", true, bringBack)} ${button(say.remove, "remove", true, remove)}
        </div>`,
    )}
    <small>${say.onlyLatest(most)}</small>
  </details>`;
}
