import type { Game } from "@parlour/core";
import { html, LitElement, type PropertyDeclarations, type TemplateResult } from "lit";
import { onePage } from "../scripts/one-page.ts";
import { newElementOf } from "../src/element/new-element.ts";
import { download } from "../src/storage/record-files.ts";
import { define, type GameElement } from "../src/index.ts";
import { optionFields, renderField, tableFields, THEME_FIELDS, type Field } from "./fields.ts";
import { fragmentFor } from "./link.ts";
import { markupFor } from "./snippet.ts";

/** One game of the gallery: its element, its chart, and the controls that write its snippet. */
export class Exhibit extends LitElement {
  static override properties: PropertyDeclarations = { notice: { state: true }, link: { state: true } };

  /** What came of the last button. */
  declare notice: string;
  declare link: string;

  readonly element: GameElement;
  readonly #game: Game;
  readonly #tag: string;
  readonly #choices = new Map<string, string>();

  constructor(game: Game) {
    super();
    this.#game = game;
    this.#tag = `${game.id}-game`;
    this.element = newElementOf(game.id);
    this.element.id = this.#tag;
    this.element.addEventListener("game-change", () => (this.link = ""));
    // The controls are a long way below the element's own message.
    this.element.addEventListener("game-error", ({ detail }) => {
      if (detail.code === "bad-option") this.notice = detail.message;
    });
  }

  /** The gallery's one stylesheet dresses it. */
  protected override createRenderRoot(): this {
    return this;
  }

  protected override render(): TemplateResult {
    const { words } = this.#game;
    const tag = this.#tag;
    const markup = markupFor(tag, this.#choices);
    const snippet = `<script src="${tag}.js"></script>\n${markup}`;
    return html`<h2>${words.title}</h2>
      <p class="lead">${words.summary}</p>
      <div class="columns">
        <div>
          ${this.element}
          <p class="buttons">
            <button @click=${this.#share}>Link to this game</button>
            <button @click=${this.#review}>Replay it</button>
          </p>
          ${this.link && html`<input class="link" readonly aria-label="Link to this game" .value=${this.link} />`}
        </div>
        <aside aria-label="Statechart of ${words.title}">
          <game-chart for=${tag}></game-chart>
          <p><small>The machine that runs the game, lit along the way that the last move took.</small></p>
        </aside>
      </div>
      <h3>Put it on your page</h3>
      <div class="columns">
        <form
          @change=${this.#choose}
          @submit=${(event: Event) => {
            event.preventDefault();
          }}
        >
          ${renderFields("Rules", optionFields(this.#game))} ${renderFields("Table", tableFields(this.#game))}
          ${renderFields("Look", THEME_FIELDS)}
        </form>
        <div class="takeaway">
          <p>Put the script beside your page, and paste these two lines into it.</p>
          <pre><code>${snippet}</code></pre>
          <p class="buttons">
            <button class="main" @click=${() => this.#copy(snippet)}>Copy the snippet</button>
            <a href="${tag}.js" download>Download the script</a>
          </p>
          <p>If you can't host a script, take a whole page in one file.</p>
          <p class="buttons">
            <a href="${tag}.html" download @click=${this.#downloadPage}>Download the page</a>
          </p>
          <p role="status">${this.notice}</p>
        </div>
      </div>`;
  }

  readonly #choose = ({ target }: Event): void => {
    const { name, type, value, checked } = target as HTMLInputElement;
    const chosen = type === "checkbox" ? (checked ? "" : null) : value.trim() || null;
    if (chosen === null) this.#choices.delete(name);
    else this.#choices.set(name, chosen);

    if (name.startsWith("--")) this.element.style.setProperty(name, chosen);
    else if (name === "names") this.#rename(chosen);
    else this.#setAttribute(name, chosen);
    this.notice = "";
    this.requestUpdate();
  };

  #setAttribute(name: string, value: string | null): void {
    if (value === null) this.element.removeAttribute(name);
    else this.element.setAttribute(name, value);
  }

  /** New names alone would begin a new match, so the one in hand is given back to the element under them. */
  #rename(text: string | null): void {
    const { records } = this.element;
    const names = text?.split(",") ?? [];
    this.#setAttribute("names", text);
    this.element.records = records.map((record) => ({ ...record, names }));
  }

  readonly #share = async (): Promise<void> => {
    const { records } = this.element;
    if (records.length === 0) return;
    this.link = new URL(await fragmentFor(records), location.href).href;
    await this.updateComplete;
    this.querySelector<HTMLInputElement>(".link")?.select();
  };

  readonly #review = (): void => {
    this.dispatchEvent(new CustomEvent("review", { detail: this.element.records, bubbles: true }));
  };

  /** The page as it was built has no choices in it, so with any, it is made afresh around the script. */
  readonly #downloadPage = async (event: Event): Promise<void> => {
    if (this.#choices.size === 0) return;
    event.preventDefault();
    const response = await fetch(`${this.#tag}.js`).catch(() => null);
    if (!response?.ok) {
      this.notice =
        "The script couldn't be fetched. A page with your choices needs the gallery to be on a server.";
      return;
    }
    const page = onePage(this.#game.words.title, markupFor(this.#tag, this.#choices), await response.text());
    download(`${this.#tag}.html`, page, "text/html");
  };

  async #copy(text: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.notice = "The snippet is copied.";
    } catch {
      this.notice = "This browser doesn't let a page copy. Select the two lines and copy them yourself.";
    }
  }
}

function renderFields(legend: string, fields: readonly Field[]): TemplateResult {
  return html`<fieldset>
    <legend>${legend}</legend>
    ${fields.map(renderField)}
  </fieldset>`;
}

define("gallery-exhibit", Exhibit);
