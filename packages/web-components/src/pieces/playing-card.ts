import { parseCard, type Card } from "@parlour/core";
import { blaming } from "@parlour/core/internal";
import { html, LitElement, type PropertyDeclarations, type TemplateResult } from "lit";
import { define } from "../base/define.ts";
import { fire, type GameErrorDetail } from "../base/events.ts";
import { problemWith } from "../base/problem.ts";
import { CARD_BACK, cardFace } from "./card-art.ts";
import { cardStyles } from "./card-styles.ts";

/** `<playing-card card="As">`. With no `card`, it lies face down. */
export class PlayingCard extends LitElement {
  static override styles = cardStyles;
  static override properties: PropertyDeclarations = { card: {} };

  /** In any spelling: "As", "10h", "JK". */
  declare card?: string | Card | null;

  #card: Card | null = null;
  #problem: GameErrorDetail | null = null;

  protected override willUpdate(): void {
    const text = this.card?.toString();
    this.#problem = problemWith(() => {
      this.#card = text ? blaming("card", () => parseCard(text)) : null;
    });
  }

  protected override render(): TemplateResult {
    if (this.#problem) return html`<span role="alert">${this.#problem.message}</span>`;
    const card = this.#card;
    return html`<span role="img" aria-label=${card?.name ?? "face-down card"}>
      ${card && cardFace(card)}${CARD_BACK}
    </span>`;
  }

  protected override updated(): void {
    if (this.#problem) fire(this, "game-error", this.#problem);
  }
}

define("playing-card", PlayingCard);

declare global {
  interface HTMLElementTagNameMap {
    "playing-card": PlayingCard;
  }
}
