import { capitalised, type Language, type Said } from "@parlour/core";
import { moveInUnits } from "@parlour/core/internal";
import { forfeitSentence, shownName, tablePhrases } from "@parlour/table/internal";
import type { Action, BegunState, GameOnOffer, RemoteClient } from "@parlour/table/internal";
import { html, nothing, type TemplateResult } from "lit";
import { fire } from "../src/dom/events.ts";
import { GuestElement } from "../src/dom/guest-element.ts";
import { languageOf } from "../src/dom/language.ts";
import { amountForm, amountStyles } from "../src/frame/amount-form.ts";
import { band } from "../src/frame/band.ts";
import { button } from "../src/frame/button.ts";
import { pictureStyles } from "../src/frame/plain-board.ts";
import { frameStyles } from "../src/frame/frame-styles.ts";
import { framePhrases } from "../src/frame/phrases.ts";
import { PressGuard } from "../src/frame/press-guard.ts";
import { feltStyles } from "../src/theme/felt.ts";
import { theme } from "../src/theme/theme.ts";
import { decimalsAt } from "./game-options.ts";

const TAG = "plain-game";

/** Defines an element for a game that the server has and the browser hasn't, which draws the server's English. Gives its tag. */
export function definePlainGame(game: GameOnOffer): string {
  class PlainGame extends GuestElement {
    static override styles = [frameStyles, theme, feltStyles, pictureStyles, amountStyles];
    /** As much of a game as the online script reads. */
    readonly game = { id: game.id, rules: {}, words: {} };
    #table: RemoteClient | null = null;
    #refusal: Said | null = null;
    readonly #guard = new PressGuard(() => {
      this.requestUpdate();
    });
    readonly #listener = {
      capture: true,
      handleEvent: (event: Event): void => {
        this.#guard.watch(event);
      },
    };

    showTable(table: RemoteClient | null): void {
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
      if (this.#table) this.#guard.follow(this.#table);
      return html`<div class="reset" lang=${languageOf(this).tag}>
        <div
          part="frame"
          role="group"
          aria-label=${game.title}
          tabindex="-1"
          @pointerdown=${this.#listener}
          @click=${this.#listener}
          @keydown=${this.#listener}
        >
          ${this.#table && this.#renderGame(this.#table)}<span hidden></span>
        </div>
      </div>`;
    }

    #renderGame(table: RemoteClient): TemplateResult {
      const language = languageOf(this);
      const say = framePhrases.in(language);
      const { text, moves, amount, can, options, at } = table.state;
      const [decimals, isOn] = [decimalsAt(game, options), !this.#guard.isWaiting];
      const send = async (action: Action): Promise<void> => {
        this.#refusal = this.#guard.isPressTooSoon
          ? framePhrases.say("tooSoon")
          : await table.send({ ...action, at });
        this.requestUpdate();
      };
      const play = (move: string): unknown => send({ type: "move", move });
      return html`<div part="table" lang="en">
          ${band(game.summary, game.title)}
          ${text?.picture.length ? html`<pre tabindex="0">${text.picture.join("\n")}</pre>` : nothing}
        </div>
        <div class="beside">
          <div class="controls">
            <div part="moves">
              ${moves.map((move) => button(inEnglish(capitalised(moveInUnits(move, amount, language, decimals))), "move", isOn, () => play(move)))}
              ${amount && amountForm(amount, capitalised(amount.move), { language, decimals }, isOn, play)}
              ${can.rematch ? button(say.playAgain, "again", true, () => send({ type: "rematch" })) : nothing}
            </div>
          </div>
          ${this.#refusal && html`<p part="error" role="alert">${language.reword(this.#refusal)}</p>`}
          <p part="status" role="status">
            ${inEnglish(text?.news.join(" "))} <b>${standingOf(table.state, language)}</b>
          </p>
          <details>
            <summary>${say.rules}</summary>
            ${text?.rules.map((paragraph) => html`<p lang="en">${paragraph}</p>`)}
          </details>
        </div>`;
    }
  }
  customElements.define(TAG, PlainGame);
  return TAG;
}

/** A verdict or a question is the game's own. The rest is the table's, which every language has. */
function standingOf({ text, forfeit, toMove, seats }: BegunState, language: Language): unknown {
  const nameOf = (seat: number): string => shownName(seats[seat] ?? { name: "" }, language);
  if (forfeit) return forfeitSentence(nameOf(forfeit.seat), forfeit.why, language);
  if (text?.verdictOrQuestion) return inEnglish(text.verdictOrQuestion);
  return toMove === null || seats.length === 1 ? "" : tablePhrases.in(language).toMove(nameOf(toMove));
}

function inEnglish(text = ""): TemplateResult {
  return html`<span lang="en">${text}</span>`;
}
