import { css, html, type TemplateResult } from "lit";
import type { Stage } from "../dom/motion.ts";
import { dealFrom } from "./pile.ts";

/** A face-up card. One that `decides` stands out from its hand. */
export function heldCard(code: string, decides: boolean, label?: string): TemplateResult {
  return html`<span class="place ${decides ? "decides" : ""}">
    <playing-card part="card" card=${code}></playing-card>
    ${label && html`<b part="badge" class="label ${decides ? "gold" : ""}">${label}</b>`}
  </span>`;
}

export function emptyHand(size: number): TemplateResult[] {
  return Array.from({ length: size }, () => html`<span class="place"></span>`);
}

/** Deals cards from `#deck`, and only then picks out those that decide. Says when that is. */
export function dealHands(stage: Stage, cards: readonly Element[]): number {
  const landedAt = dealFrom(stage, "deck", cards);
  stage.reveal(".hand .place", landedAt, { top: 0, filter: "none" });
  stage.reveal("[part=headline] b, [part=badge]", landedAt);
  return landedAt;
}

export const handStyles = css`
  #deck {
    --parlour-card-width: 2.3em;
    margin-top: -0.5em;
  }
  /* As wide as the deck, which keeps the headline in the middle. */
  .band::before {
    content: "";
    width: 2.3em;
  }
  .hand {
    display: flex;
    justify-content: center;
    gap: min(0.6em, 1.2cqw);
  }
  .hand .place {
    top: 0;
    perspective: 40em;
  }
  .hand .decides {
    top: -0.6em;
    filter: drop-shadow(0 0 0.35em var(--accent));
  }
`;
