import { explorationBots } from "@parlour/bots";
import { exploration, placeNamed, type Exploration, type PlayedMove } from "@parlour/core";
import { html, nothing, type CSSResultGroup, type TemplateResult } from "lit";
import {
  band,
  button,
  define,
  bareElementFor,
  GameElement,
  gameOverBand,
  shortName,
  type Scene,
  type Stage,
} from "../../element/index.ts";
import { cellId, renderBoard } from "./board.ts";
import { choreographMove } from "./choreography.ts";
import { icon } from "./icons.ts";
import { moveForKey } from "./input.ts";
import { explorationLayout } from "./layout.ts";
import { renderKeys, renderPanel } from "./panel.ts";
import { explorationTheme } from "./theme.ts";
import { explorationPhrases } from "./phrases.ts";

/** `<exploration-game>` */
export class ExplorationGame extends bareElementFor(exploration, explorationBots) {
  static override styles: CSSResultGroup = [GameElement.styles, explorationLayout, explorationTheme];
  static readonly phrases = explorationPhrases;
  /** @internal For the manifest: what a page can style, beyond what every game has. */
  static readonly styling = {
    parts: "grid square hidden scouted walked revealed explorer stones pad walk throw legend resign",
    customProperties: "fog scouted trail",
  };

  protected override readonly repeats = "steps";

  /** The cell that a person has moved the focus to, until the explorer next moves. */
  #cursor: string | null = null;
  #followed = "";

  constructor() {
    super();
    // On the element, so that the keys work wherever in it the focus is.
    this.addEventListener("keydown", (event) => {
      const move = moveForKey(event);
      if (!move || this.readOnly || this.outcome || this.shadowRoot?.activeElement?.matches("input")) return;
      event.preventDefault();
      this.play(move);
    });
  }

  protected override renderBoard(scene: Scene<Exploration>): TemplateResult {
    const { view, moves, outcome, nameOf, language } = scene;
    const say = explorationPhrases.in(language);
    const endings: Partial<Record<string, string>> = {
      exit: say.escaped,
      mine: say.blownUp,
      trapped: say.trapped,
    };
    const play = (move: Exploration["move"] | null): void => {
      // While there is nothing to play, the frame says why.
      if (moves.length === 0) return;
      if (move) this.play(move);
      else this.notify(say.outOfReach);
    };
    const point = (cell: string): void => {
      this.#cursor = cell;
      this.requestUpdate();
    };
    const stones = html`<div part="stones">
      ${icon("pile")}<b class="label"
        >${view.stones}<span class="spoken"> ${say.inHand(view.stones)}</span></b
      >
    </div>`;
    const here = cellId(placeNamed(view, view.position));
    if (here !== this.#followed) this.#cursor = null;

    return html`<div class="expedition">
      ${
        outcome
          ? gameOverBand(language, endings[outcome.reason] ?? say.resigned, stones)
          : band(say.whereabouts(shortName(nameOf(0)), view.position), say.aim, stones)
      }
      ${renderBoard(scene, { cursor: this.#cursor ?? here, point, play })}
      ${this.readOnly ? nothing : renderPanel(scene, play)}
    </div>`;
  }

  protected override renderMoves({ moves, language }: Scene<Exploration>): TemplateResult {
    const say = explorationPhrases.in(language);
    // Resigning shows the board, so it can't be offered back afterwards.
    return button(say.resign, "resign", moves.length > 0, () => {
      this.notify(say.confirmResigning, [say.giveUp, () => this.play("resign")], say.keepGoing);
    });
  }

  protected override renderNotes(scene: Scene<Exploration>): unknown {
    return this.readOnly ? nothing : renderKeys(scene);
  }

  protected override choreograph(stage: Stage, move: PlayedMove<Exploration>): (() => void) | undefined {
    const { view } = this;
    return view ? choreographMove(stage, view, move) : undefined;
  }

  /** A board that is revealed, resized or put back in the page has lost its place. */
  protected override firstUpdated(): void {
    new ResizeObserver(() => {
      this.#centreExplorer();
    }).observe(this);
  }

  /** The window follows the explorer, and so does the focus if it is on the board. */
  protected override updated(): void {
    const here = this.renderRoot.querySelector<HTMLElement>(".here");
    if (!here || here.id === this.#followed) return;
    this.#followed = here.id;
    this.#centreExplorer();
    if (this.shadowRoot?.activeElement?.role === "gridcell") here.focus({ preventScroll: true });
  }

  /** Not `scrollIntoView`, which would scroll the page too. */
  #centreExplorer(): void {
    const here = this.renderRoot.querySelector<HTMLElement>(".here");
    const window = here?.closest(".window");
    if (!here || !window) return;
    window.scrollTo(here.offsetLeft - window.clientWidth / 2, here.offsetTop - window.clientHeight / 2);
  }
}

define("exploration-game", ExplorationGame);

declare global {
  interface HTMLElementTagNameMap {
    "exploration-game": ExplorationGame;
  }
}
