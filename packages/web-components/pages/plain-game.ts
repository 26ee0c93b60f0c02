import { capitalised, moveWording } from "@parlour/core";
import type { BegunState, Narration, RemoteClient } from "@parlour/table/internal";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { Alerts } from "../src/dom/alerts.ts";
import { fire } from "../src/dom/events.ts";
import { GuestElement } from "../src/dom/guest-element.ts";
import { languageOf } from "../src/dom/language.ts";
import { FrameController, type Drawn } from "../src/element/frame-controller.ts";
import { amountStyles } from "../src/frame/amount-form.ts";
import { band } from "../src/frame/band.ts";
import { frameStyles } from "../src/frame/frame-styles.ts";
import { MoveButtons, pickStyles } from "../src/frame/move-buttons.ts";
import { pictureStyles } from "../src/frame/plain-board.ts";
import type { Scene } from "../src/frame/scene.ts";
import { LayoutBoard } from "../src/layout/layout-board.ts";
import { layoutStyles } from "../src/layout/styles/index.ts";
import { feltStyles } from "../src/theme/felt.ts";
import { theme } from "../src/theme/theme.ts";
import { wordsOf, type OfferedGame } from "./game-words.ts";
import { sentNarration, textIn } from "./sent-words.ts";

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
  readonly #frame = new FrameController(
    this,
    {
      client: () => this.#table ?? undefined,
      narrate: (state): Narration => sentNarration(this.#offered, state as BegunState, languageOf(this)),
      title: () => wordsOf(this.#offered).title,
      draw: (scene, words) => this.#draw(scene, words),
    },
    new Alerts(this),
  );
  #table: RemoteClient | null = null;
  #unsubscribe: (() => void) | undefined;

  constructor(offered: OfferedGame) {
    super();
    this.#offered = offered;
    this.game = { id: offered.id, rules: {}, words: {}, translations: offered.translations };
  }

  showTable(table: RemoteClient | null): void {
    const follow = (): void => {
      if (table) this.#frame.follow(table);
      else this.requestUpdate();
    };
    this.#unsubscribe?.();
    this.#table = table;
    this.#unsubscribe = table?.subscribe(follow);
    follow();
  }

  play(move: string): boolean {
    return this.#frame.dispatcher.send({ type: "move", move });
  }

  /** The online script adopts an element at this event, which with no table to show wouldn't come. */
  protected override firstUpdated(): void {
    fire(this, "game-change", null);
  }

  protected override update(changes: PropertyValues): void {
    this.#frame.update(() => {
      super.update(changes);
    });
  }

  protected override render(): TemplateResult {
    return this.#frame.render();
  }

  #draw(scene: Scene, words: Narration): Drawn {
    const { layout, picture, lang } = textIn(words.state as BegunState);
    const { title, summary } = wordsOf(this.#offered);
    const board = layout
      ? this.#board.render({ headline: title, ...layout }, scene)
      : html`${band(summary, title)}
        ${picture.length > 0 ? html`<pre tabindex="0">${picture.join("\n")}</pre>` : nothing}`;
    const moves = this.#board.renderMoves(scene, (move) => capitalised(moveWording(words.words, move)));
    return { board, moves, isHeld: this.#board.isHolding, gameLang: lang };
  }
}

export function newPlainGame(game: OfferedGame): HTMLElement {
  if (!customElements.get(TAG)) customElements.define(TAG, PlainGame);
  return new PlainGame(game);
}
