import { wordsIn, type Game, type Said } from "@parlour/core";
import { decimalsOf } from "@parlour/core/internal";
import { html, type PropertyDeclarations, type TemplateResult } from "lit";
import { GuestElement } from "../src/dom/guest-element.ts";
import { languageOf } from "../src/dom/language.ts";
import { newElementOf } from "../src/element/new-element.ts";
import { define, type GameElement } from "../src/index.ts";
import { Chooser } from "./chooser.ts";
import { groupsFor } from "./fields.ts";
import { renderForm } from "./form.ts";
import { fragmentFor } from "./link.ts";
import { galleryPhrases } from "./phrases.ts";
import { renderTakeaway } from "./takeaway.ts";

/** One game of the gallery: its element, its chart, and the controls that write its snippet. */
export class Exhibit extends GuestElement {
  static override properties: PropertyDeclarations = { notice: { state: true }, link: { state: true } };

  /** What came of the last button. */
  declare notice: Said | undefined;
  /** Once it has been asked for, it keeps up with the game. */
  declare link: string;

  readonly element: GameElement;
  readonly #game: Game;
  readonly #chooser: Chooser;
  #linksMade = 0;

  constructor(game: Game) {
    super();
    this.#game = game;
    this.element = newElementOf(game.id);
    this.element.id = this.element.localName;
    this.#chooser = new Chooser(game, this.element, () => {
      this.requestUpdate();
    });
    this.element.addEventListener("game-change", () => {
      if (this.#linksMade > 0) void this.#makeLink();
    });
  }

  /** So that a game's keys work as soon as it is chosen. */
  async focusGame(): Promise<void> {
    // Until the page has loaded, a browser gives the focus to whatever the address's fragment names.
    if (document.readyState !== "complete")
      await new Promise((loaded) => {
        addEventListener("load", loaded);
      });
    await new Promise(requestAnimationFrame);
    // The reader may have gone to a field meanwhile.
    if (document.activeElement?.matches("body, nav a")) this.element.focus({ preventScroll: true });
  }

  /** It has no shadow root, so that the gallery's style sheet applies. */
  protected override createRenderRoot(): this {
    return this;
  }

  protected override render(): TemplateResult {
    const language = languageOf(this);
    const [say, words] = [galleryPhrases.in(language), wordsIn(language, this.#game)];
    const { localName: tag, records } = this.element;
    const { choices, refusals } = this.#chooser;
    const groups = groupsFor(this.#game, records[0]?.seed ?? "", language);
    const decimals = decimalsOf(this.#game.rules.options.all, Object.fromEntries(choices));
    return html`<div class="columns stage">
        <hgroup>
          <h2>${words.title}</h2>
          <p class="lead">${words.summary}</p>
        </hgroup>
        <div>
          ${this.element}
          <p class="buttons">
            <button @click=${this.#share}>${say.link}</button>
            <button @click=${this.#review}>${say.review}</button>
          </p>
          ${this.link && html`<input class="link" readonly aria-label=${say.link} .value=${this.link} />`}
        </div>
        <aside aria-label=${say.chartOf(words.title)}>
          <game-chart for=${tag}></game-chart>
          <p><small>${say.aboutChart}</small></p>
        </aside>
      </div>
      <h3>${say.embed}</h3>
      <div class="columns">
        ${renderForm({ language, groups, decimals, choices, refusals, choose: this.#choose, refuse: this.#refuse })}
        ${renderTakeaway({ tag, title: words.title, language, choices, notice: this.notice, notify: this.#notify })}
      </div>`;
  }

  readonly #notify = (notice: Said): void => {
    this.notice = notice;
  };

  readonly #choose = (name: string, value: string | null): void => {
    this.#chooser.choose(name, value);
    this.notice = undefined;
    this.requestUpdate();
  };

  readonly #refuse = (name: string, typed: string, why: Said): void => {
    this.#chooser.refusals.set(name, { typed, why });
    this.notice = undefined;
    this.requestUpdate();
  };

  readonly #share = async (): Promise<void> => {
    await this.#makeLink();
    this.querySelector<HTMLInputElement>(".link")?.select();
  };

  async #makeLink(): Promise<void> {
    const number = ++this.#linksMade;
    const fragment = await fragmentFor(this.element.records);
    // A later one may have overtaken it.
    if (number === this.#linksMade || !this.link) this.link = new URL(fragment, location.href).href;
    await this.updateComplete;
    this.querySelector<HTMLInputElement>(".link:focus")?.select();
  }

  readonly #review = (): void => {
    this.dispatchEvent(new CustomEvent("review", { detail: this.element.records, bubbles: true }));
  };
}

define("gallery-exhibit", Exhibit);
