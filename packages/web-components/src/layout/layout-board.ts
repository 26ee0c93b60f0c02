import { choosablesIn, hasFinishedTrick, movesIn, zonesIn, type FullLayout } from "@parlour/core/internal";
import { html, type LitElement, type ReactiveController, type TemplateResult } from "lit";
import { finishAnimations, Stage, wantsMotion } from "../dom/motion.ts";
import { shortName } from "../frame/band.ts";
import type { MoveButtons } from "../frame/move-buttons.ts";
import { Choices } from "./choices.ts";
import { choreograph } from "./choreography.ts";
import type { Scene } from "../frame/scene.ts";
import { layoutPhrases } from "./phrases.ts";
import { renderTable } from "./table.ts";

/** How long a finished trick stays, however soon someone else leads the next. */
const TIME_TO_READ_MS = 1300;

type Host = LitElement & { play(move: string): unknown };

interface Shown {
  readonly layout: FullLayout;
  readonly scene: Scene;
}

/** Draws an element's layouts one after another, and shows how each came from the last. */
export class LayoutBoard implements ReactiveController {
  readonly #host: Host;
  readonly #buttons: MoveButtons;
  #shown: Shown | undefined;
  /** The newest layout, which waits while a finished trick is being read. */
  #latest: FullLayout | undefined;
  #reading: ReturnType<typeof setTimeout> | undefined;
  #animate: (() => void) | undefined;

  constructor(host: Host, buttons: MoveButtons) {
    this.#host = host;
    this.#buttons = buttons;
    host.addController(this);
  }

  render(layout: FullLayout, scene: Scene): TemplateResult {
    this.#latest = layout;
    const shown = this.#show({ layout, scene });
    const { picker } = this.#buttons;
    picker.follow(scene);
    return renderTable(shown.layout, {
      ...shown.scene,
      say: layoutPhrases.in(scene.language),
      choices: new Choices(shown.scene, picker, (move) => this.#host.play(move)),
      focused: (this.#root.activeElement as HTMLElement | null)?.dataset.key,
    });
  }

  /** The controls for what the table doesn't offer. Where cards are played, a few words keep their place. */
  renderMoves(scene: Scene, labelOf: (move: string) => string): unknown {
    const layout = this.#latest;
    const controls = this.#buttons.render(scene, labelOf, layout && movesIn(layout));
    const playsCards = (layout ? zonesIn(layout) : []).some(
      (zone) => "cards" in zone && choosablesIn(zone).some(({ move }) => move !== undefined),
    );
    if (controls.length > 0 || !playsCards) return controls;
    // While a finished trick is held, the words go with the table, where no card can be chosen yet.
    const { moves, toMove, nameOf, language } = this.isHolding ? (this.#shown?.scene ?? scene) : scene;
    const say = layoutPhrases.in(language);
    if (moves.length > 0 && !this.isHolding) return html`<p class="prompt asked">${say.chooseCard}</p>`;
    return html`<p class="prompt">${toMove === null ? "" : say.waitingFor(shortName(nameOf(toMove)))}</p>`;
  }

  hostUpdated(): void {
    this.#animate?.();
    this.#animate = undefined;
  }

  /** Whether a finished trick is still on the table, though the game has gone on. */
  get isHolding(): boolean {
    return this.#shown?.layout !== this.#latest;
  }

  get #root(): ShadowRoot {
    return this.#host.renderRoot as ShadowRoot;
  }

  /** Says what to draw now, and notes where the pieces are while the last layout is still on the table. */
  #show(next: Shown): Shown {
    const before = this.#shown?.scene;
    const { seat, moment } = next.scene;
    // Nothing is carried from one person's eyes to the next.
    const isSameViewer = before?.seat === seat;
    if (isSameViewer && moment.at === before.moment.at && moment.change === before.moment.change)
      return (this.#shown = next);

    const followsOn = isSameViewer && moment.change === "move" && moment.at > before.moment.at;
    if (this.#shown && followsOn && moment.isAnothersMove && this.#reading !== undefined)
      return { layout: this.#shown.layout, scene: { ...before, moves: [], pick: null } };

    clearTimeout(this.#reading);
    this.#reading = undefined;
    finishAnimations(this.#root);
    if (followsOn && wantsMotion(moment.tempo))
      this.#animate = choreograph(new Stage(this.#root, moment.tempo));
    const isNewlyTaken =
      hasFinishedTrick(next.layout) && !(this.#shown && hasFinishedTrick(this.#shown.layout));
    if (followsOn && isNewlyTaken) this.#startReading(moment.tempo);
    return (this.#shown = next);
  }

  #startReading(tempo: number): void {
    this.#reading = setTimeout(
      () => {
        this.#reading = undefined;
        this.#host.requestUpdate();
      },
      TIME_TO_READ_MS / Math.max(tempo, 1),
    );
  }
}
