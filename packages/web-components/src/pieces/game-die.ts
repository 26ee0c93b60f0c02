import { at, optionError, quoted } from "@parlour/core";
import { html, svg, type PropertyDeclarations, type TemplateResult } from "lit";
import { Alerts } from "../dom/alerts.ts";
import { define } from "../dom/define.ts";
import { GuestElement } from "../dom/guest-element.ts";
import { languageOf } from "../dom/language.ts";
import { problemWith } from "../dom/problem.ts";
import { dieStyles } from "./die-styles.ts";
import { diePhrases } from "./die-phrases.ts";

/** By value: which of nine places, in reading order, have a pip. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

const QUESTION_MARK = svg`<path d="M-.45-.45C-.45-1.1.5-1.1.5-.45.5-.1 0-.1 0 .35M0 .85v.01" />`;

/** `<game-die value="3">`. With no `value`, it has yet to be rolled. */
export class GameDie extends GuestElement {
  static override styles = dieStyles;
  static override properties: PropertyDeclarations = { value: {} };

  /** From 1 to 6. */
  declare value?: number | string | null;

  readonly #alerts = new Alerts(this);
  #value = 0;

  protected override willUpdate(): void {
    const text = String(this.value ?? "").trim();
    const problem = problemWith(() => {
      if (!/^[1-6]?$/.test(text))
        throw optionError("value", `${quoted(text)} is not a whole number from 1 to 6.`);
      this.#value = Number(text);
    });
    this.#alerts.note("setting", problem);
  }

  protected override render(): unknown {
    const alert = this.#alerts.render();
    if (alert) return alert;
    const value = this.#value;
    const say = diePhrases.in(languageOf(this));
    return html`<span role="img" aria-label=${value ? say.showing(value) : say.unrolled}>
      ${(value ? sidesWith(value) : [0]).map(renderSide)}
    </span>`;
  }
}

/** The six sides, front first, in pairs that lie opposite each other and so add up to seven. */
function sidesWith(front: number): number[] {
  const others = [1, 2, 3].filter((side) => side !== front && side !== 7 - front);
  return [front, ...others].flatMap((side) => [side, 7 - side]);
}

function renderSide(value: number): TemplateResult {
  const pips = at(PIPS, value).map(
    (place) =>
      svg`<circle cx=${(place % 3) - 1} cy=${Math.floor(place / 3) - 1} r=${value === 1 ? 0.52 : 0.37} />`,
  );
  return html`<svg part="side" aria-hidden="true" class=${value === 1 ? "ace" : ""} viewBox="-2 -2 4 4">
    ${value ? pips : QUESTION_MARK}
  </svg>`;
}

define("game-die", GameDie);

declare global {
  interface HTMLElementTagNameMap {
    "game-die": GameDie;
  }
}
