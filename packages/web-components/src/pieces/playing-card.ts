import { blaming, cardPhrases, parseCard, type Card } from "@parlour/core";
import { html, type PropertyDeclarations } from "lit";
import { Alerts } from "../dom/alerts.ts";
import { define } from "../dom/define.ts";
import { GuestElement } from "../dom/guest-element.ts";
import { languageOf } from "../dom/language.ts";
import { problemWith } from "../dom/problem.ts";
import { CARD_BACK, cardFace } from "./card-art.ts";
import { cardStyles } from "./card-styles.ts";

/** `<playing-card card="As">`. With no `card`, it lies face down. */
export class PlayingCard extends GuestElement {
  static override styles = cardStyles;
  static override properties: PropertyDeclarations = { card: {} };

  /** In any spelling: "As", "10h", "JK". */
  declare card?: string | Card | null;

  readonly #alerts = new Alerts(this);
  #card: Card | null = null;

  protected override willUpdate(): void {
    const text = this.card?.toString();
    const problem = problemWith(() => {
      this.#card = text ? blaming("card", () => parseCard(text)) : null;
    });
    this.#alerts.note("setting", problem);
  }

  protected override render(): unknown {
    const alert = this.#alerts.render();
    if (alert) return alert;
    const card = this.#card;
    const say = cardPhrases.in(languageOf(this));
    return html`<span role="img" aria-label=${card ? say.name(card) : say.faceDown}>
      ${card && cardFace(card, say.index(card))}${CARD_BACK}
    </span>`;
  }
}

define("playing-card", PlayingCard);

declare global {
  interface HTMLElementTagNameMap {
    "playing-card": PlayingCard;
  }
}
