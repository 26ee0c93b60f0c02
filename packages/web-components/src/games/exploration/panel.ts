import type { Exploration } from "@parlour/core";
import { capitalised } from "@parlour/core/internal/basics";
import { html, type TemplateResult } from "lit";
import type { Scene } from "../../element/index.ts";
import { icon } from "./icons.ts";
import { PAD } from "./input.ts";

type Play = (move: Exploration["move"]) => unknown;

const LEGEND = [
  ["mine", "Mines"],
  ["obstacle", "Obstacles"],
  ["pile", "Piles"],
  ["passage", "Passages"],
] as const;

const AFTERMATH = [
  ["disarmed", "Disarmed"],
  ["rubble", "Broken"],
  ["emptied", "Emptied"],
] as const;

/** A pad for walking and one for throwing, and a key to the board, with what it began with. */
export function renderPanel(scene: Scene<Exploration>, play: Play): TemplateResult {
  const { census } = scene.view;
  return html`<div class="panel">
    ${renderPad(scene, "walk", play)}
    <ul part="legend" aria-label="Key, with what the board began with">
      ${LEGEND.map(([kind, title]) => html`<li>${icon(kind)} ${title} <b>${census[kind]}</b></li>`)}
      ${AFTERMATH.map(([kind, title]) => html`<li>${icon(kind)} ${title}</li>`)}
      <li><i class="icon scouted"></i> Scouted</li>
    </ul>
    ${renderPad(scene, "throw", play)}
    <p class="keys">
      Choose the next square to walk, or a farther one to throw.
      <span>The keys around S walk; with Shift they throw.</span>
    </p>
  </div>`;
}

/** Tab passes over it, since the board takes the same moves from the keyboard. */
function renderPad(
  { moves, hinted }: Scene<Exploration>,
  verb: "walk" | "throw",
  play: Play,
): TemplateResult {
  return html`<div part="pad">
    ${PAD.map((direction) => {
      if (!direction) return html`<small aria-hidden="true">${capitalised(verb)}</small>`;
      const move = `${verb} ${direction}` as const;
      return html`<button
        part="button move ${verb}"
        class="${direction} ${move === hinted ? "hinted" : ""}"
        aria-label=${capitalised(move)}
        aria-disabled=${!moves.includes(move)}
        tabindex="-1"
        @click=${() => play(move)}
      >
        ${icon("arrow")}
      </button>`;
    })}
  </div>`;
}
