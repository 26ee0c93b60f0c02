import { cardPhrases, type Language } from "@parlour/core";
import { css, html, nothing, type TemplateResult } from "lit";
import { shift, type Stage } from "../dom/motion.ts";

const DEAL_MS = 460;
const BETWEEN_CARDS_MS = 110;

/** Face-down cards and their number. The caller imports `<playing-card>`, so that a game without cards defines none. */
export function pile(id: string, count: number, language: Language): TemplateResult {
  return html`<div class="pile" id=${id} data-depth=${Math.min(Math.ceil((count - 1) / 12), 2)}>
    ${count > 0 ? html`<playing-card part="card" aria-hidden="true"></playing-card>` : nothing}
    <b part="count" class="label">${count}<span class="spoken"> ${cardPhrases.in(language).inPile}</span></b>
  </div>`;
}

/** Brings cards one by one from a pile to where they lie, and says when the last has landed. */
export function dealFrom(stage: Stage, pileId: string, cards: readonly Element[], startAt = 0): number {
  const top = stage.placeOf(`#${pileId}`);
  if (!top) return startAt;
  cards.forEach((card, index) => {
    const place = card.getBoundingClientRect();
    const onPile = {
      offset: 0,
      translate: shift(place, top),
      scale: top.width / place.width,
      rotate: card.hasAttribute("card") ? "y 180deg" : "none",
    };
    stage.animate(card, [onPile], DEAL_MS, startAt + index * BETWEEN_CARDS_MS);
  });
  return startAt + (cards.length - 1) * BETWEEN_CARDS_MS + DEAL_MS;
}

export const pileStyles = css`
  .pile,
  .place {
    position: relative;
    display: grid;
    width: var(--parlour-card-width);
    aspect-ratio: 5 / 7;
    border-radius: 7% / 5%;
  }
  :is(.pile, .place):not(:has(playing-card)) {
    outline: 1px dashed #fff5;
    outline-offset: -2px;
  }
  [data-depth="1"] {
    box-shadow: 2px 2px #d9d2c0;
  }
  [data-depth="2"] {
    box-shadow:
      2px 2px #d9d2c0,
      4px 4px #aca591;
  }
`;
