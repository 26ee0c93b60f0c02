import { parseCard } from "@parlour/core";
import { capitalised } from "@parlour/core/internal/basics";
import type { DecksShown } from "@parlour/core/internal/cards";
import { css, html, type TemplateResult } from "lit";
import { SUIT_SHAPES } from "./pips.ts";

/** The deck in its three orders, folded away. It is no secret in the games that open by showing it. */
export function threeDecks(opening: readonly (DecksShown | { type: string })[]): unknown {
  const shown = opening.find((happening) => "decks" in happening);
  if (!shown) return null;
  return html`<details part="decks">
    <summary>The three decks</summary>
    ${Object.entries(shown.decks).map(
      ([order, codes]) =>
        html`<p>${capitalised(order)}, top card last${order === shown.used ? ". This one is dealt." : ""}</p>
          <div class="spread">${codes.map(chip)}</div>`,
    )}
  </details>`;
}

function chip(code: string): TemplateResult {
  const { name, rankText, suit } = parseCard(code);
  return html`<span role="img" aria-label=${name} class=${suit?.isRed ? "red" : ""}>
    ${rankText}<svg aria-hidden="true" viewBox="-11 -11 22 22">
      <path d=${suit ? SUIT_SHAPES[suit.description] : ""} />
    </svg>
  </span>`;
}

export const threeDecksStyles = css`
  [part="decks"] {
    padding: 0.3em 1em;
    font-size: 0.85em;
    background: #0003;
  }
  .spread {
    display: grid;
    grid-template-columns: repeat(13, 1fr);
    gap: 2px;
    margin: 0.3em 0 0.8em;
  }
  .spread span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0 0.15em;
    padding: 0.2em 0;
    font-weight: 600;
    white-space: nowrap;
    color: var(--parlour-card-black, #1e2230);
    background: var(--parlour-card-paper, #fffdf7);
    border-radius: 3px;
  }
  .spread .red {
    color: var(--parlour-card-red, #c4242f);
  }
  .spread svg {
    width: 0.85em;
    fill: currentColor;
  }
  @container (width < 520px) {
    .spread span {
      flex-direction: column;
    }
  }
`;
