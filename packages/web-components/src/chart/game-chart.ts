import { quoted } from "@parlour/core";
import { outlineOf } from "@parlour/core/internal";
import { html, type PropertyDeclarations, type TemplateResult } from "lit";
import { Alerts } from "../dom/alerts.ts";
import { define } from "../dom/define.ts";
import { GuestElement } from "../dom/guest-element.ts";
import { frameStyles } from "../frame/frame-styles.ts";
import type { GameElement } from "../element/game-element.ts";
import { finishAnimations, Stage, wantsMotion } from "../dom/motion.ts";
import { theme } from "../theme/theme.ts";
import { drawChart } from "./drawing.ts";
import { arrowsAlong } from "./path.ts";
import { chartStyles } from "./styles.ts";

const STEP_MS = 160;
const UNLIT = { backgroundColor: "transparent", color: "inherit", boxShadow: "none", stroke: "transparent" };

/** What a chart needs of a game's element, or of a replay. */
type Source = Partial<Pick<GameElement, "game" | "phase" | "lastMove">>;

/** `<game-chart for="id">`: the statechart of the game with that id, lit along the way that each move takes. */
export class GameChart extends GuestElement {
  static override styles = [frameStyles, theme, chartStyles];
  static override properties: PropertyDeclarations = { for: {} };

  /** The id of a game's element or of a `<game-replay>`, in the same document or shadow root. */
  declare for?: string | null;

  readonly #alerts = new Alerts(this);
  #listening: AbortController | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    // Heard at the root, so the game may come later, or be replaced.
    this.#listening = new AbortController();
    const { signal } = this.#listening;
    const redraw = ({ type, target }: Event): void => {
      if (type !== "game-change" || (target as Element).id === this.for) this.requestUpdate();
    };
    this.getRootNode().addEventListener("game-change", redraw, { signal, capture: true });
    this.ownerDocument.addEventListener("DOMContentLoaded", redraw, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#listening?.abort();
  }

  protected override render(): TemplateResult {
    const source = this.#source;
    const isMissing = !source && this.isConnected && this.ownerDocument.readyState !== "loading";
    const message = `for: there is no game with the id ${quoted(this.for ?? "")}.`;
    this.#alerts.note("setting", isMissing ? { code: "bad-option", message } : null);
    const label = `Statechart of ${source?.game?.words.title ?? "a game"}`;
    return html`<div class="reset" lang="en">
      <div part="frame" role="group" aria-label=${label}>
        ${source && renderChart(source)}${this.#alerts.render()}
      </div>
    </div>`;
  }

  protected override updated(): void {
    const root = this.renderRoot as ShadowRoot;
    finishAnimations(root);
    if (!wantsMotion(1)) return;
    const stage = new Stage(root, 1);
    for (const piece of stage.all("[data-step]")) {
      stage.animate(piece, [{ ...UNLIT, offset: 0 }], STEP_MS, Number(piece.dataset.step) * STEP_MS);
    }
  }

  get #source(): Source | null {
    const root = this.getRootNode() as Partial<Document>;
    const element = root.getElementById?.(this.for ?? "");
    // One that has yet to be defined may still turn out to be a game.
    return element && ("lastMove" in element || !element.matches(":defined")) ? (element as Source) : null;
  }
}

function renderChart({ game, phase, lastMove }: Source): unknown {
  if (!game) return null;
  const states = outlineOf(game);
  const lit = lastMove?.path.length
    ? arrowsAlong(states, game.words.notation.parse(lastMove.move.toLowerCase()).type, lastMove.path)
    : [];
  return drawChart(states, phase ?? null, lit);
}

define("game-chart", GameChart);

declare global {
  interface HTMLElementTagNameMap {
    "game-chart": GameChart;
  }
}
