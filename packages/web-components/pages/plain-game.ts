import { at, capitalised, type Language, type Said } from "@parlour/core";
import { forfeitSentence, holdingUp, scoreboardOf, shownName, tablePhrases } from "@parlour/table/internal";
import type { Action, BegunState, RemoteClient, StateText } from "@parlour/table/internal";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { fire } from "../src/dom/events.ts";
import { keepingFocus } from "../src/dom/focus.ts";
import { GuestElement } from "../src/dom/guest-element.ts";
import { languageOf } from "../src/dom/language.ts";
import { amountStyles } from "../src/frame/amount-form.ts";
import { band } from "../src/frame/band.ts";
import { button } from "../src/frame/button.ts";
import { frameStyles } from "../src/frame/frame-styles.ts";
import { renderScores } from "../src/frame/frame.ts";
import { Gestures } from "../src/frame/gestures.ts";
import { MoveButtons, pickStyles } from "../src/frame/move-buttons.ts";
import { framePhrases } from "../src/frame/phrases.ts";
import { pictureStyles } from "../src/frame/plain-board.ts";
import { PressGuard } from "../src/frame/press-guard.ts";
import { momentOf } from "../src/frame/scene.ts";
import { LayoutBoard } from "../src/layout/layout-board.ts";
import type { LayoutScene } from "../src/layout/layout-scene.ts";
import { layoutStyles } from "../src/layout/styles/index.ts";
import { feltStyles } from "../src/theme/felt.ts";
import { theme } from "../src/theme/theme.ts";
import { decimalsAt } from "./game-options.ts";
import { inReadersLanguage, wordsOf, type OfferedGame } from "./game-words.ts";

const TAG = "plain-game";

/** The element for a game that the server has and the browser hasn't. It draws the layout and the words that the server sends. */
class PlainGame extends GuestElement {
  static override styles = [
    layoutStyles,
    frameStyles,
    theme,
    feltStyles,
    pictureStyles,
    amountStyles,
    pickStyles,
  ];
  /** As much of a game as the online script reads. */
  readonly game: object;
  readonly #offered: OfferedGame;
  readonly #buttons = new MoveButtons(this);
  readonly #board = new LayoutBoard(this, this.#buttons);
  readonly #gestures = new Gestures();
  readonly #guard = new PressGuard(() => {
    this.requestUpdate();
  });
  readonly #listener = {
    capture: true,
    handleEvent: (event: PointerEvent | KeyboardEvent): void => {
      this.#guard.watch(event);
      const state = this.#table?.state;
      if (!state || event.type === "pointerdown") return;
      const message = this.#gestures.screen(event, state, this.#sceneOf(state));
      if (message) this.#notify({ message }, state.at);
    },
  };
  #table: RemoteClient | null = null;
  /** The move that has been sent, and not yet answered. */
  #sending: string | null = null;
  /** It is shown until the table next changes. */
  #refusal: { readonly said: Said | null; readonly at: number } | undefined;

  constructor(offered: OfferedGame) {
    super();
    this.#offered = offered;
    this.game = { id: offered.id, rules: {}, words: {}, translations: offered.translations };
  }

  showTable(table: RemoteClient | null): void {
    this.#table = table;
    table?.subscribe(() => {
      this.requestUpdate();
    });
    this.requestUpdate();
  }

  play(move: string): void {
    void this.#send({ type: "move", move });
  }

  protected override firstUpdated(): void {
    fire(this, "game-change", null);
  }

  protected override update(changes: PropertyValues): void {
    if (this.#table) this.#guard.follow(this.#table);
    keepingFocus(this.renderRoot as ShadowRoot, () => {
      super.update(changes);
    });
  }

  protected override render(): TemplateResult {
    const state = this.#table?.state;
    const text = state?.text && inReadersLanguage(state.text, state.translatedText);
    return html`<div class="reset" lang=${languageOf(this).tag}>
      <div
        part="frame"
        role="group"
        aria-label=${wordsOf(this.#offered).title}
        tabindex="-1"
        @pointerdown=${this.#listener}
        @click=${this.#listener}
        @keydown=${this.#listener}
      >
        ${state && text && this.#renderGame(state, text)}<span hidden></span>
      </div>
    </div>`;
  }

  #renderGame(state: BegunState, text: StateText): TemplateResult {
    const scene = this.#sceneOf(state);
    const { language } = scene;
    const say = framePhrases.in(language);
    const { title, summary } = wordsOf(this.#offered);
    const moveNames = new Map(text.moveNames);
    const board = text.layout
      ? this.#board.render({ headline: title, ...text.layout }, scene)
      : html`<div>
          ${band(summary, title)}
          ${text.picture.length > 0 ? html`<pre tabindex="0">${text.picture.join("\n")}</pre>` : nothing}
        </div>`;
    const labelOf = (move: string): string => capitalised(moveNames.get(move) ?? move);
    const moves = this.#board.renderMoves(scene, labelOf);
    const refusal = this.#refusal?.at === state.at ? this.#refusal.said : null;
    return html`<div part="table" lang=${text.lang} class=${state.outcome ? "over" : ""}>${board}</div>
      <div class="beside">
        <div class="controls">
          <div part="moves">
            ${state.outcome || !state.can.play ? nothing : moves}
            ${state.can.rematch ? button(say.playAgain, "again", true, () => this.#send({ type: "rematch" })) : nothing}
          </div>
        </div>
        ${refusal && html`<p part="error" role="alert">${language.reword(refusal)}</p>`}
        <p part="status" role="status">
          <span lang=${text.lang}>${text.news.join(" ")}</span>
          <b
            >${this.#sending === null ? standingOf(state, text, scene) : say.sending(labelOf(this.#sending))}</b
          >
        </p>
        ${renderScores(scoreboardOf(state.scores, scene.teams, scene.nameOf, language), language)}
        <details>
          <summary>${say.rules}</summary>
          ${text.rules.map((paragraph) => html`<p lang=${text.lang}>${paragraph}</p>`)}
        </details>
      </div>`;
  }

  #sceneOf(state: BegunState): LayoutScene {
    const [language, words] = [languageOf(this), wordsOf(this.#offered)];
    return {
      ...state,
      nearest: state.seat ?? 0,
      teams: state.text?.teams ?? null,
      decimals: decimalsAt(this.#offered, state.options),
      isTooSoon: this.#guard.isWaiting || this.#sending !== null,
      hinted: null,
      moment: momentOf(state),
      nameOf: (seat) => shownName(at(state.seats, seat), language, words),
      language,
    };
  }

  async #send(action: Action): Promise<void> {
    const table = this.#table;
    if (!table || this.#sending !== null) return;
    const { at } = table.state;
    if (this.#guard.isPressTooSoon) {
      this.#notify(framePhrases.say("tooSoon"), at);
      return;
    }
    this.#sending = action.type === "move" ? action.move : null;
    this.requestUpdate();
    const refusal = await table.send({ ...action, at });
    this.#sending = null;
    this.#notify(refusal, at);
  }

  #notify(said: Said | null, at: number): void {
    this.#refusal = { said, at };
    this.requestUpdate();
  }
}

export function newPlainGame(game: OfferedGame): HTMLElement {
  if (!customElements.get(TAG)) customElements.define(TAG, PlainGame);
  return new PlainGame(game);
}

/** A verdict or a question is the game's own. The rest is the table's, which every language has. */
function standingOf(
  { forfeit, waitingFor, seat, seats }: BegunState,
  { verdictOrQuestion, lang }: StateText,
  { nameOf, language }: { readonly nameOf: (seat: number) => string; readonly language: Language },
): unknown {
  if (forfeit) return forfeitSentence(nameOf(forfeit.seat), forfeit.why, language);
  if (verdictOrQuestion) return html`<span lang=${lang}>${verdictOrQuestion}</span>`;
  const say = tablePhrases.in(language);
  const [first, another] = seat !== null && waitingFor.includes(seat) ? [seat] : waitingFor;
  if (first === undefined || seats.length === 1) return "";
  return another === undefined
    ? say.toMove(nameOf(first))
    : say.choosing(holdingUp({ waitingFor, seats }).map(nameOf));
}
