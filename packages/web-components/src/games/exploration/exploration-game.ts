import { explorationBots } from "@parlour/bots/internal/rosters";
import { exploration, placeNamed, type Exploration, type PlayedMove } from "@parlour/core";
import { html, nothing, type CSSResultGroup, type TemplateResult } from "lit";
import { builtInElementFor } from "../../element/element-for.ts";
import { band, button, define, GameElement, type Scene, type Stage } from "../../element/index.ts";
import { cellId, renderBoard } from "./board.ts";
import { choreographMove } from "./choreography.ts";
import { icon } from "./icons.ts";
import { moveForKey } from "./input.ts";
import { explorationLayout } from "./layout.ts";
import { renderPanel } from "./panel.ts";
import { explorationTheme } from "./theme.ts";

const ENDINGS: Partial<Record<string, string>> = { exit: "Out at last!", mine: "Boom!", trapped: "Trapped" };

/** `<exploration-game>` */
export class ExplorationGame extends builtInElementFor(exploration, explorationBots) {
  static override styles: CSSResultGroup = [GameElement.styles, explorationLayout, explorationTheme];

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
    const { view, moves, outcome, nameOf } = scene;
    const play = (move: Exploration["move"] | null): void => {
      // While there is nothing to play, the frame says why.
      if (moves.length === 0) return;
      if (move) this.play(move);
      else this.notify("Choose a square next to you, or one in a straight line from you.");
    };
    const point = (cell: string): void => {
      this.#cursor = cell;
      this.requestUpdate();
    };
    const stones = html`<div part="stones">
      ${icon("pile")}<b class="label">${view.stones}<span class="spoken"> stones in hand</span></b>
    </div>`;
    const here = cellId(placeNamed(view, view.position));
    if (here !== this.#followed) this.#cursor = null;

    return html`<div class="expedition">
      ${
        outcome
          ? band("Game over", ENDINGS[outcome.reason] ?? "Given up", stones)
          : band(`${nameOf(0)}, at ${view.position.replace("start", "the start")}`, "Find the exit", stones)
      }
      ${renderBoard(scene, { cursor: this.#cursor ?? here, point, play })}
      ${this.readOnly ? nothing : renderPanel(scene, play)}
    </div>`;
  }

  protected override renderMoves({ moves }: Scene<Exploration>): TemplateResult {
    // Resigning shows the board, so it can't be offered back afterwards.
    return button("Resign", "resign", moves.length > 0, () => {
      this.notify("Give up, and see the board?", ["Give up", () => this.play("resign")]);
    });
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
