import type { AmountRange, Picking } from "@parlour/core";
import { moveInUnits, pickedIn } from "@parlour/core/internal";
import { css, html, type TemplateResult } from "lit";
import { amountForm } from "./amount-form.ts";
import { button } from "./button.ts";
import { framePhrases } from "./phrases.ts";
import { Picker } from "./picker.ts";
import type { Scene } from "./scene.ts";

type Offering = Omit<Scene, "view" | "opening">;

interface Host {
  requestUpdate(): void;
  play(move: string): unknown;
}

/** The controls for every move that can't be made on the table itself: buttons, a field for an amount, and a pick. */
export class MoveButtons {
  readonly picker: Picker;
  readonly #host: Host;
  /** While there is nothing to play, the last controls keep their place, and the focus. */
  #last: Pick<Offering, "moves" | "amount" | "pick"> = { moves: [], amount: null, pick: null };
  #lastAmount: AmountRange | null = null;

  constructor(host: Host) {
    this.#host = host;
    this.picker = new Picker(() => {
      host.requestUpdate();
    });
  }

  /** At a shared screen, the last person's buttons could give their hand away. */
  forget(): void {
    this.#last = { moves: [], amount: null, pick: null };
  }

  /** `onTable` has the moves, and the items of a pick, that the table offers. Empty if nothing is left. */
  render(
    scene: Offering,
    labelOf: (move: string) => string,
    onTable?: ReadonlySet<string>,
  ): TemplateResult[] {
    const { language, decimals } = scene;
    const play = (move: string): unknown => this.#host.play(move);
    const isOn = scene.moves.length > 0 && !scene.isTooSoon;
    if (scene.moves.length > 0) {
      const { moves, amount, pick } = scene;
      const needsButton = (move: string): boolean => !onTable?.has(move) && !(pick && pickedIn(move, pick));
      const from = pick?.from.filter((item) => !onTable?.has(item)) ?? [];
      this.#last = { moves: moves.filter(needsButton), amount, pick: pick && { ...pick, from } };
    }
    this.picker.follow(scene);
    const { moves, amount, pick } = this.#last;
    const range = (this.#lastAmount = scene.amount ?? this.#lastAmount);
    return [
      ...moves.map((move) =>
        button(labelOf(moveInUnits(move, amount, language, decimals)), "move", isOn, () => play(move)),
      ),
      ...(range ? [amountForm(range, labelOf(range.move), scene, isOn && scene.amount !== null, play)] : []),
      ...(pick ? [this.#renderPick(pick, scene, labelOf)] : []),
    ];
  }

  #renderPick(
    { move, from, count }: Picking,
    scene: Offering,
    labelOf: (move: string) => string,
  ): TemplateResult {
    const { picker } = this;
    const say = framePhrases.in(scene.language);
    const isAsked = scene.pick !== null;
    const items = from.map((item, index) => {
      const key = `item ${index}`;
      return html`<button
        part="button item"
        aria-pressed=${picker.has(key)}
        aria-disabled=${!isAsked}
        @click=${() => {
          picker.toggle(key, item);
        }}
      >
        ${labelOf(item)}
      </button>`;
    });
    const whole = picker.move;
    const label = isAsked ? say.picked(labelOf(move), picker.count, count) : labelOf(move);
    return html`${items.length > 0 ? html`<div part="pick" role="group" aria-label=${say.pick(count)}>${items}</div>` : null}
    ${button(label, "move", whole !== null && !scene.isTooSoon, () => whole !== null && this.#host.play(whole))}`;
  }
}

export const pickStyles = css`
  [part="pick"] {
    display: flex;
    flex: 1 0 100%;
    flex-wrap: wrap;
    gap: 0.3em;
  }
  [part~="item"] {
    flex: 1 0 auto;
    min-width: 2.9em;
    padding: 0 0.5em;
  }
  [part~="item"][aria-pressed="true"] {
    color: var(--surface);
    background: var(--text);
    text-decoration: underline;
  }
`;
