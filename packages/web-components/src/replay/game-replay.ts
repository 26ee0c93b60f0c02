import { at, type Game, type GameRecord, type Language, type PlayedMove } from "@parlour/core";
import { Narration, type Playback } from "@parlour/table/internal";
import { html, render, type PropertyDeclarations, type TemplateResult } from "lit";
import { Alerts } from "../dom/alerts.ts";
import { define } from "../dom/define.ts";
import { fire } from "../dom/events.ts";
import { GuestElement } from "../dom/guest-element.ts";
import { languageOf } from "../dom/language.ts";
import { problemWith } from "../dom/problem.ts";
import { frameStyles } from "../frame/frame-styles.ts";
import { PAUSE_MS } from "../match/page-clock.ts";
import { isOn, speedOf } from "../match/settings.ts";
import { theme } from "../theme/theme.ts";
import { replayPhrases } from "./phrases.ts";
import { Projector, type Showing } from "./projector.ts";
import { Review } from "./review.ts";
import { replayStyles } from "./styles.ts";
import { renderTransport, type Viewers } from "./transport.ts";

/** `<game-replay>` steps through a record or a match, of any game whose element the page has. */
export class GameReplay extends GuestElement {
  static override styles = [frameStyles, theme, replayStyles];
  static override properties: PropertyDeclarations = {
    as: {},
    autoplay: { converter: isOn },
    review: { converter: isOn },
    speed: {},
    record: { noAccessor: true },
    position: { noAccessor: true },
  };

  /** Shows what one player saw, by name or by seat number. A game without that player is shown as a spectator sees it. */
  declare as?: string | number | null;
  /** Plays each record as soon as it is loaded. */
  declare autoplay?: boolean;
  /** Marks each decision where the game's strongest bot would have done better. */
  declare review?: boolean;
  declare speed?: number | string | null;

  readonly #alerts = new Alerts(this);
  #given: unknown;
  /** As it was when it was set, since a page may change its own list and set it again. */
  #givenText: string | undefined;
  #givenPosition: number | null = null;
  #isStale = false;
  readonly #projector = new Projector();
  #review: Review | undefined;
  #isPlaying = false;
  #hadTable = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** The whole record of the game on show. */
  get record(): GameRecord | null {
    return structuredClone(this.#current?.playback.record ?? null);
  }

  /** Takes a record, a list of them, or the text of a file. One with no game to offer leaves the last on show. */
  set record(given: unknown) {
    const text = JSON.stringify(given);
    if (text === this.#givenText) return;
    [this.#given, this.#givenText] = [given, text];
    this.#isStale = true;
    this.requestUpdate();
  }

  /** How many moves have been shown. */
  get position(): number {
    return this.#current?.playback.position ?? 0;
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
    if ((this.#current ?? this.#projector.gameCount > 1) && this.#projector.isAtEnd) this.#show(0);
    this.#isPlaying = true;
    this.requestUpdate();
  }

  pause(): void {
    this.#isPlaying = false;
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#timer);
    this.#reviewOf(null);
  }

  protected override render(): TemplateResult {
    const showing = this.#current;
    let speed = 1;
    this.#alerts.note(
      "setting",
      problemWith(() => (speed = speedOf(this.speed))),
    );
    const alert = this.#alerts.render();
    this.#plan(showing, speed);
    const review = this.#reviewOf(isOn(this.review) && this.isConnected ? showing : null);
    const language = languageOf(this);
    const say = replayPhrases.in(language);
    const transport = this.#projector.gameCount > 0 ? this.#renderTransport(showing, speed, language) : null;
    if (!showing) {
      return html`<div class="reset" lang=${language.tag}>
        <div part="frame">${transport}${alert ?? say.empty}</div>
      </div>`;
    }
    const notes = showing.playback.notes?.map(
      (note) => html`<p part="note" role="note">${language.reword(note)}</p>`,
    );
    render(html`${transport}${notes}${review?.render(this.#windTo, language)}${alert}`, showing.element);
    return html`${showing.element}`;
  }

  /** A table tells of its own changes, but not of its going. */
  protected override updated(): void {
    const hadTable = this.#hadTable;
    this.#hadTable = this.#projector.showing !== null;
    if (hadTable && !this.#hadTable) fire(this, "game-change", null);
  }

  #renderTransport(showing: Showing | null, speed: number, language: Language): TemplateResult {
    const playback = showing?.playback;
    return renderTransport(
      {
        position: playback?.position ?? 0,
        length: playback?.length ?? 0,
        nextRound: playback && playback.rounds.length > 1 ? playback.nextRound : null,
        viewers: playback && this.#viewersOf(playback, language),
        isPlaying: this.#isPlaying,
        gameNumber: this.#projector.index + 1,
        gameCount: this.#projector.gameCount,
        speed,
        setSpeed: (chosen) => (this.speed = chosen),
        stepBack: this.#stepBack,
        toggle: () => {
          if (this.#isPlaying) this.pause();
          else this.play();
        },
        stepOn: () => {
          this.pause();
          this.#stepOn();
        },
        windTo: this.#windTo,
        showGame: (number) => {
          this.#isPlaying = isOn(this.autoplay);
          this.#show(number - 1);
        },
      },
      replayPhrases.in(language),
    );
  }

  /** Where every seat sees the same, the choice matters only to a review. */
  #viewersOf(playback: Playback, language: Language): Viewers | undefined {
    const { game, record, state } = playback;
    if (record.names.length < 2 || (game.rules.privateHands === false && !isOn(this.review)))
      return undefined;
    const { nameOf } = new Narration(game, state, language);
    return {
      names: record.names.map((_, seat) => nameOf(seat)),
      seat: playback.seat,
      choose: (seat) => {
        // A name follows its player from game to game, where a number would stay with the seat.
        const name = seat === null ? "" : at(record.names, seat);
        this.as = seat === null ? null : playback.seatCalled(name) === seat ? name : seat + 1;
      },
    };
  }

  readonly #windTo = (position: number): void => {
    this.pause();
    this.position = position;
  };

  #reviewOf(showing: Showing | null): Review | undefined {
    if (showing?.playback !== this.#review?.playback || showing?.playback.seat !== this.#review?.seat) {
      this.#review?.stop();
      this.#review = showing ? new Review(showing, this.requestUpdate.bind(this)) : undefined;
    }
    return this.#review;
  }

  #plan(showing: Showing | null, speed: number): void {
    clearTimeout(this.#timer);
    this.#isPlaying &&= !this.#projector.isAtEnd;
    if (showing) Object.assign(showing.element, { speed, autoplay: this.#isPlaying });
    if (this.#isPlaying && this.isConnected) this.#timer = setTimeout(this.#stepOn, PAUSE_MS / speed);
  }

  /** To the next move, or from a game's end to the next game. */
  readonly #stepOn = (): void => {
    if (this.#current && !this.#projector.isAtEndOfGame) this.position++;
    else this.#show(this.#projector.index + 1);
  };

  /** To the move before, or from a game's start to the end of the game before. */
  readonly #stepBack = (): void => {
    const { position } = this;
    this.pause();
    if (position === 0) this.#show(this.#projector.index - 1);
    const playback = this.#current?.playback;
    if (playback) this.position = position === 0 ? playback.length : position - 1;
  };

  /** A record and a position wait until they are needed, so that they may be set in either order. */
  get #current(): Showing | null {
    if (this.#isStale) {
      this.#isStale = false;
      const problem = this.#projector.load(this.#given);
      if (!problem || !this.#projector.showing) this.#isPlaying = !problem && isOn(this.autoplay);
      this.#alerts.note("refusal", problem);
    }
    const { showing } = this.#projector;
    showing?.playback.watchAs(showing.playback.seatCalled(String(this.as ?? "")));
    const position = this.#givenPosition;
    if (showing && position !== null) {
      this.#givenPosition = null;
      showing.playback.windTo(position);
    }
    return showing;
  }

  #show(index: number): void {
    const focused = this.shadowRoot?.activeElement;
    const problem = this.#projector.show(index);
    if (problem) this.#isPlaying = false;
    this.#alerts.note("refusal", problem);
    this.requestUpdate();
    if (focused) void this.#refocus(focused);
  }

  /** Another kind of game has another element, and a bad one has none, so the focus has to be carried over to it. */
  async #refocus(focused: Element): Promise<void> {
    await this.updateComplete;
    await this.#projector.showing?.element.updateComplete;
    if (!focused.isConnected) this.renderRoot.querySelector<HTMLElement>("[part=games] input")?.focus();
  }
}

define("game-replay", GameReplay);

declare global {
  interface HTMLElementTagNameMap {
    "game-replay": GameReplay;
  }
}
