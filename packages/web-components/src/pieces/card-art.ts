import type { Card } from "@parlour/core";
import { html, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { halfFigure } from "./figures.ts";
import { pip, pips, SUIT_SHAPES } from "./pips.ts";

// A card is 100 by 140 with its origin in the middle, so half of it can be drawn and then turned about.

export function cardFace({ suit, rankText, value }: Card, index: string): TemplateResult {
  const shape = suit ? SUIT_SHAPES[suit.description] : "";
  const figure = halfFigure(rankText);
  const centre = figure
    ? [bothWays([figure, suit && [BORDER, pip(shape, -22, -48, 0.55)]]), CLASP]
    : pips(shape, value);
  return html`<svg part="face" class=${suit?.isRed ? "red" : "black"} viewBox="-50 -70 100 140">
    <g class="centre">${centre}</g>
    ${bothWays(suit ? corner(index, shape) : JOKER_CORNER)}
  </svg>`;
}

function bothWays(half: unknown): SVGTemplateResult {
  return svg`${half}<g transform="rotate(180)">${half}</g>`;
}

function corner(index: string, shape: string): SVGTemplateResult {
  return svg`<g class="corner">
    <text x="-39.5" y="-50" letter-spacing=${index.length > 1 ? -1.5 : 0}>${index}</text>
    ${pip(shape, -39.5, -39, 0.62)}
  </g>`;
}

const BORDER = svg`<path class="drawn" d="M-30 0V-58H30V0"/>`;

const JOKER_CORNER = Array.from(
  "JOKER",
  (letter, index) => svg`<text font-size="12" x="-40" y=${index * 11 - 55}>${letter}</text>`,
);

/** A belt, which hides the seam between a figure's halves. */
const CLASP: SVGTemplateResult = svg`<path class="drawn gold" d="M-30-2H30V2H-30Z"/>
  <path class="drawn robe" d="M0-6 6 0 0 6-6 0Z"/>`;

export const CARD_BACK = html`<svg part="back" viewBox="-50 -70 100 140">
  <pattern id="lattice" x="-6" y="-6" width="12" height="12" patternUnits="userSpaceOnUse">
    <path d="M0 6 6 0 12 6 6 12ZM6 5 7 6 6 7 5 6Z" />
  </pattern>
  <rect x="-45" y="-65" width="90" height="130" rx="4" />
  <rect x="-41" y="-61" width="82" height="122" rx="2" fill="url(#lattice)" />
  <circle r="23" />
  <circle r="20" />
  <g class="gold">
    ${[0, 45, 90, 135].map((turn) => svg`<path transform="rotate(${turn})" d="M0 0Q6-10 0-17-6-10 0 0 6 10 0 17-6 10 0 0"/>`)}
  </g>
</svg>`;
