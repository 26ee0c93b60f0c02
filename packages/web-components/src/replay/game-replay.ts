import { recordsIn, type Game, type GameRecord, type PlayedMove } from "@parlour/core";
import { html, LitElement, render, type PropertyDeclarations, type TemplateResult } from "lit";
import { Alerts } from "../dom/alerts.ts";
import { define } from "../dom/define.ts";
import { frameStyles } from "../frame/frame-styles.ts";
import { PAUSE_MS } from "../element/pacer.ts";
import { problemWith } from "../dom/problem.ts";
import { isOn, speedOf } from "../element/settings.ts";
import { theme } from "../theme/theme.ts";
import { Reel } from "./reel.ts";
import { replayStyles } from "./styles.ts";
import { renderTransport } from "./transport.ts";

/** A record that has yet to be checked, and where to say that it is if it fails. */
interface Entry {
  readonly data: unknown;
  readonly source: string;
}

/** `<game-replay>` steps through a record of any game whose element the page has. */
export class GameReplay extends LitElement {
  static override styles = [frameStyles, theme, replayStyles];
  static override properties: PropertyDeclarations = {
    autoplay: { converter: isOn },
    speed: {},
    record: { noAccessor: true },
    position: { noAccessor: true },
  };

  /** Plays each record as soon as it is loaded. */
  declare autoplay?: boolean;
  declare speed?: number | string | null;

  readonly #alerts = new Alerts(this);
  #given: unknown;
  #givenPosition: number | null = null;
  #isStale = false;
  #entries: readonly Entry[] = [];
  #index = 0;
  #reel: Reel | null = null;
  #isPlaying = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The whole record of the game on show. */
  get record(): GameRecord | null {
    return structuredClone(this.#current?.record ?? null);
  }

  /** Takes a record, a list of them, or the text of a file. What is refused leaves the game on show. */
  set record(given: unknown) {
    if (JSON.stringify(given) === JSON.stringify(this.#given)) return;
    this.#given = given;
    this.#isStale = true;
    this.requestUpdate();
  }

  /** How many moves have been shown. */
  get position(): number {
    return this.#current?.position ?? 0;
  }

  set position(position: number | string | null) {
    this.#givenPosition = Number(position);
    this.requestUpdate();
  }

  /** As on a game's element, so that a `<game-chart>` can follow a replay. */
  get game(): Game | undefined {
    return this.#current?.element.game;
  }

  get phase(): string | null {
    return this.#current?.element.phase ?? null;
  }

  get lastMove(): PlayedMove | null {
    return this.#current?.element.lastMove ?? null;
  }

  /** Plays on from here, or from the start if it is at the end. */
  play(): void {
    if (this.position === this.#current?.length) this.position = 0;
    this.#isPlaying = true;
    this.requestUpdate();
  }

  pause(): void {
    this.#isPlaying = false;
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
  }

  protected override render(): TemplateResult {
    const reel = this.#current;
    let speed = 1;
    this.#alerts.note(
      "setting",
      problemWith(() => (speed = speedOf(this.speed))),
    );
    const alert = this.#alerts.render();
    if (!reel)
      return html`<div class="reset"><div part="frame">${alert ?? "There is no record to show."}</div></div>`;
    this.#plan(reel, speed);
    render(html`${this.#renderTransport(reel)}${alert}`, reel.element);
    return html`${reel.element}`;
  }

  #renderTransport(reel: Reel): TemplateResult {
    return renderTransport({
      reel,
      isPlaying: this.#isPlaying,
      gameNumber: this.#index + 1,
      gameCount: this.#entries.length,
      toggle: () => {
        if (this.#isPlaying) this.pause();
        else this.play();
      },
      windTo: (position) => {
        this.pause();
        this.position = position;
      },
      showGame: (number) => void this.#showGame(number),
    });
  }

  /** Another game has another element, so the focus has to be carried over to it. */
  async #showGame(number: number): Promise<void> {
    this.#show(this.#entries, number - 1);
    this.requestUpdate();
    await this.updateComplete;
    await this.#reel?.element.updateComplete;
    this.renderRoot.querySelector<HTMLElement>("[part=games] input")?.focus();
  }

  #plan(reel: Reel, speed: number): void {
    clearTimeout(this.#timer);
    this.#isPlaying &&= reel.position < reel.length;
    Object.assign(reel.element, { speed, autoplay: this.#isPlaying });
    if (this.#isPlaying && this.isConnected)
      this.#timer = setTimeout(() => this.position++, PAUSE_MS / speed);
  }

  /** A record and a position wait until they are needed, so that they may be set in either order. */
  get #current(): Reel | null {
    if (this.#isStale) {
      this.#isStale = false;
      let entries: Entry[] = [];
      const problem = problemWith(() => (entries = entriesIn(this.#given)), "record");
      if (problem) this.#alerts.note("refusal", problem);
      else this.#show(entries, 0);
    }
    if (this.#reel && this.#givenPosition !== null) {
      this.#reel.windTo(this.#givenPosition);
      this.#givenPosition = null;
    }
    return this.#reel;
  }

  #show(entries: readonly Entry[], index: number): void {
    const entry = entries[index];
    const problem = problemWith(() => {
      this.#reel = entry ? new Reel(entry.data) : null;
      this.#isPlaying = isOn(this.autoplay);
      [this.#entries, this.#index] = [entries, index];
    }, entry?.source);
    this.#alerts.note("refusal", problem);
  }
}

function entriesIn(given: unknown): Entry[] {
  if (given === null || given === undefined || given === "") return [];
  if (typeof given === "string")
    return recordsIn(given).map(({ data, line }) => ({ data, source: `record, line ${line}` }));
  if (!Array.isArray(given)) return [{ data: given, source: "record" }];
  return given.map((data: unknown, index) => ({ data, source: `record ${index + 1}` }));
}

define("game-replay", GameReplay);

declare global {
  interface HTMLElementTagNameMap {
    "game-replay": GameReplay;
  }
}
