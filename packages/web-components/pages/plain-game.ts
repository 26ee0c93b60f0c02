import { capitalised } from "@parlour/core/internal/basics";
import type { GameOnOffer, RemoteTable } from "@parlour/remote/internal";
import type { Wish } from "@parlour/table/internal";
import { ENGLISH } from "@parlour/core/internal/language";
import { html, LitElement, nothing, type TemplateResult } from "lit";
import { fire } from "../src/dom/events.ts";
import { amountForm, amountStyles } from "../src/frame/amount-form.ts";
import { band } from "../src/frame/band.ts";
import { button } from "../src/frame/button.ts";
import { pictureStyles } from "../src/frame/plain-board.ts";
import { frameStyles } from "../src/frame/frame-styles.ts";
import { ON_PLAIN_BOARD } from "../src/online/phrases.ts";
import { feltStyles } from "../src/theme/felt.ts";
import { theme } from "../src/theme/theme.ts";

const TAG = "plain-game";

/** Defines an element for a game that the server has and the browser hasn't, which draws the server's text. Gives its tag. */
export function definePlainGame(game: GameOnOffer): string {
  class PlainGame extends LitElement {
    static override styles = [frameStyles, theme, feltStyles, pictureStyles(), amountStyles()];
    readonly game = game;
    #table: RemoteTable | null = null;
    #refusal: string | undefined;

    sitAt(table: RemoteTable | null): void {
      this.#table = table;
      table?.subscribe(() => {
        this.requestUpdate();
      });
      this.requestUpdate();
    }

    protected override firstUpdated(): void {
      fire(this, "game-change", null);
    }

    protected override render(): TemplateResult {
      return html`<div class="reset">
        <div part="frame" role="group" aria-label=${game.title} tabindex="-1">
          ${this.#table && this.#renderGame(this.#table)}<span hidden></span>
        </div>
      </div>`;
    }

    #renderGame(table: RemoteTable): TemplateResult {
      const { text, moves, amount, outcome, at } = table.state;
      const send = async (wish: Wish): Promise<void> => {
        this.#refusal = (await table.send({ ...wish, at }))?.message;
        this.requestUpdate();
      };
      const play = (move: string): unknown => send({ type: "move", move });
      return html`<div part="table">
          ${band(game.summary, game.title)}
          ${text?.picture.length ? html`<pre tabindex="0">${text.picture.join("\n")}</pre>` : nothing}
        </div>
        <div class="beside">
          <div class="controls">
            <div part="moves">
              ${moves.map((move) => button(capitalised(move), "move", true, () => play(move)))}
              ${amount && amountForm(amount, capitalised(amount.move), ENGLISH, true, play)}
              ${outcome && button(ON_PLAIN_BOARD.again, "again", true, () => send({ type: "rematch" }))}
            </div>
          </div>
          ${this.#refusal && html`<p part="error" role="alert">${this.#refusal}</p>`}
          <p part="status" role="status">${text?.news.join(" ")} <b>${text?.standing}</b></p>
          <details>
            <summary>${ON_PLAIN_BOARD.rules}</summary>
            ${text?.rules.map((paragraph) => html`<p>${paragraph}</p>`)}
          </details>
        </div>`;
    }
  }
  customElements.define(TAG, PlainGame);
  return TAG;
}
