import { capitalised, type GameTypes } from "@parlour/core";
import type { Narration, TableClient, TableState } from "@parlour/table/internal";
import { html, type LitElement, type TemplateResult } from "lit";
import type { Alerts } from "../dom/alerts.ts";
import { keepingFocus } from "../dom/focus.ts";
import { languageOf } from "../dom/language.ts";
import { renderFrame, type Actions } from "../frame/frame.ts";
import { sceneOf, type Scene } from "../frame/scene.ts";
import { Dispatcher, type ShownTable } from "./dispatcher.ts";
import { Reporter, type Choreograph } from "./reporter.ts";

/** What an element has drawn of a scene. */
export interface Drawn {
  readonly board: unknown;
  readonly moves: unknown;
  readonly notes?: unknown;
  /** Whether the board still shows the state that it showed last, so that the words must wait too. */
  readonly isHeld: boolean;
  /** The language of the game's own words, where it may not be the page's. */
  readonly gameLang?: string;
}

/** What differs from one element to another. */
export interface FramedTable extends ShownTable {
  readonly title: () => string;
  readonly draw: (scene: Scene, words: Narration) => Drawn;
  /** How many times faster than normal the table is going. Default: 1. */
  readonly tempo?: () => number;
  readonly choreograph?: Choreograph<GameTypes>;
  /** Whether the board already shows a happening, so that its sentence is only spoken. */
  readonly isPlainToSee?: (happening: GameTypes["happening"]) => boolean;
  /** Gives the frame's actions, in place of those that any table has. */
  readonly actions?: (usual: Actions, words: Narration) => Actions;
}

/** Shows a client's table in an element: the frame around its board, the presses in it, and each new state's words and motion. */
export class FrameController {
  readonly dispatcher: Dispatcher;
  readonly reporter: Reporter<GameTypes>;
  readonly #element: LitElement;
  readonly #table: FramedTable;
  readonly #alerts: Alerts;
  #stateOnBoard: TableState | undefined;
  #gameLang: string | undefined;

  constructor(element: LitElement, table: FramedTable, alerts: Alerts) {
    this.#element = element;
    this.#table = table;
    this.#alerts = alerts;
    this.dispatcher = new Dispatcher(element, table, alerts);
    this.reporter = new Reporter(element);
  }

  /** Call with each new state. `isDriven` says whether a script is playing on, at a table that makes no moves of its own. */
  follow(client: TableClient, isDriven?: boolean): void {
    this.#alerts.note("refusal", null);
    this.dispatcher.notice = null;
    this.reporter.follow(client, this.#table.narrate(client.state), isDriven);
  }

  /** Wraps the element's own update, which `draw` does. */
  update(draw: () => void): void {
    const root = this.#element.renderRoot as ShadowRoot;
    const client = this.#table.client();
    if (client) this.dispatcher.guard.follow(client);
    const animate = client && this.reporter.stage(root, this.#tempo, this.#table.choreograph);
    keepingFocus(root, draw);
    animate?.();
  }

  render(): TemplateResult {
    const [client, { listener, notice }] = [this.#table.client(), this.dispatcher];
    return html`<div class="reset" lang=${languageOf(this.#element).tag}>
      <div
        part="frame"
        role="group"
        aria-label=${this.#table.title()}
        tabindex="-1"
        @pointerdown=${listener}
        @mousedown=${listener}
        @click=${listener}
        @keydown=${listener}
      >
        ${client ? this.#renderGame(client.state) : this.#alerts.render()}
        <p class="spoken" role="status">${notice?.text ?? this.reporter.spoken(this.#gameLang)}</p>
      </div>
    </div>`;
  }

  #renderGame(state: TableState): TemplateResult {
    const [table, { guard, sending }] = [this.#table, this.dispatcher];
    const isReadOnly = table.isReadOnly?.() ?? false;
    const latest = table.narrate(state);
    const isTooSoon = guard.isWaiting || sending !== null;
    const { board, moves, notes, isHeld, gameLang } = table.draw(
      sceneOf(latest, { isReadOnly, isTooSoon, tempo: this.#tempo }),
      latest,
    );
    this.#gameLang = gameLang;
    if (!isHeld) this.#stateOnBoard = state;
    // A hint is asked for, so it doesn't wait.
    const words = isHeld && !state.hint ? table.narrate(this.#stateOnBoard ?? state) : latest;
    return renderFrame({
      state,
      words,
      board,
      moves,
      notes,
      gameLang,
      caption: words.tell(
        words.state.news.filter((happening) => isReadOnly || !table.isPlainToSee?.(happening)),
      ),
      sending: sending && capitalised(latest.moveShown(sending)),
      alert: this.#alerts.render(),
      actions: isReadOnly ? null : (table.actions?.(this.#actions, latest) ?? this.#actions),
    });
  }

  get #actions(): Actions {
    const { dispatcher } = this;
    return {
      notice: dispatcher.notice,
      closeNotice: () => {
        dispatcher.notify(null);
      },
      send: (action) => dispatcher.send(action),
      undo: () => dispatcher.send({ type: "undo" }),
      restart: () => dispatcher.send({ type: "rematch" }),
      playOut: (isOn) => dispatcher.send({ type: "play-out", playOut: isOn ? "to-decisions" : "off" }),
    };
  }

  get #tempo(): number {
    return this.#table.tempo?.() ?? 1;
  }
}
