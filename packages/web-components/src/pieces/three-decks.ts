import {
  capitalised,
  cardPhrases,
  parseCard,
  phrasebook,
  type DeckOrder,
  type DecksShown,
  type Language,
} from "@parlour/core";
import { css, html, type TemplateResult } from "lit";
import { SUIT_SHAPES } from "./pips.ts";

export const deckPhrases = phrasebook("decks", {
  summary: "The three decks",
  order: (order: DeckOrder, isDealt: boolean) =>
    `${capitalised(order)}, top card last${isDealt ? ". This one is dealt." : ""}`,
});

/** The deck in its three orders, folded away. It is no secret in the games that open by showing it. */
export function threeDecks(opening: readonly (DecksShown | { type: string })[], language: Language): unknown {
  const shown = opening.find((happening) => "decks" in happening);
  if (!shown) return null;
  const say = deckPhrases.in(language);
  return html`<details part="decks">
    <summary>${say.summary}</summary>
    ${Object.entries(shown.decks).map(
      ([order, codes]) =>
        html`<p>${say.order(order as DeckOrder, order === shown.used)}</p>
          <div class="spread">${codes.map((code) => chip(code, language))}</div>`,
    )}
  </details>`;
}

function chip(code: string, language: Language): TemplateResult {
  const [card, say] = [parseCard(code), cardPhrases.in(language)];
  const { suit } = card;
  return html`<span role="img" aria-label=${say.name(card)} class=${suit?.isRed ? "red" : ""}>
    ${say.index(card)}<svg aria-hidden="true" viewBox="-11 -11 22 22">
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
