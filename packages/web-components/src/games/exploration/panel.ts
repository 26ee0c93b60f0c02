import { exploration, type Exploration } from "@parlour/core";
import { html, type TemplateResult } from "lit";
import { moveLabel, type Scene } from "../../element/index.ts";
import { icon } from "./icons.ts";
import { PAD } from "./input.ts";
import { explorationPhrases } from "./phrases.ts";

type Play = (move: Exploration["move"]) => unknown;

const LEGEND = ["mine", "obstacle", "pile", "passage"] as const;
const AFTERMATH = ["disarmed", "rubble", "emptied"] as const;

/** A pad for walking and one for throwing, and a key to the board, with what it began with. */
export function renderPanel(scene: Scene<Exploration>, play: Play): TemplateResult {
  const { census } = scene.view;
  const say = explorationPhrases.in(scene.language);
  return html`<div class="panel">
    ${renderPad(scene, "walk", play)}
    <ul part="legend" aria-label=${say.legend}>
      ${LEGEND.map((kind) => html`<li>${icon(kind)} ${say[kind]} <b>${census[kind]}</b></li>`)}
      ${AFTERMATH.map((kind) => html`<li>${icon(kind)} ${say[kind]}</li>`)}
      <li><i class="icon scouted"></i> ${say.scouted}</li>
    </ul>
    ${renderPad(scene, "throw", play)}
  </div>`;
}

export function renderKeys({ language }: Scene<Exploration>): TemplateResult {
  const say = explorationPhrases.in(language);
  return html`<p class="keys">${say.pointing} <span>${say.keys}</span></p>`;
}

/** Tab passes over it, since the board takes the same moves from the keyboard. */
function renderPad(
  { moves, hinted, language }: Scene<Exploration>,
  verb: "walk" | "throw",
  play: Play,
): TemplateResult {
  return html`<div part="pad">
    ${PAD.map((direction) => {
      if (!direction) return html`<small aria-hidden="true">${explorationPhrases.in(language)[verb]}</small>`;
      const move = `${verb} ${direction}` as const;
      return html`<button
        part="button move ${verb}"
        class="${direction} ${move === hinted ? "hinted" : ""}"
        aria-label=${moveLabel(exploration, move, language)}
        aria-disabled=${!moves.includes(move)}
        tabindex="-1"
        @click=${() => play(move)}
      >
        ${icon("arrow")}
      </button>`;
    })}
  </div>`;
}
