import { css } from "lit";

/** The two sides lie back to back, so that a card can be turned over with `rotate: y`. */
export const cardStyles = css`
  :host {
    display: inline-grid;
    width: var(--parlour-card-width, 100px);
    aspect-ratio: 5 / 7;
    transform-style: preserve-3d;
  }
  :host([hidden]) {
    display: none !important;
  }
  svg {
    --paper: var(--parlour-card-paper, #fffdf7);
    --ink: var(--parlour-card-black, #1e2230);
    --red: var(--parlour-card-red, #c4242f);
    all: initial;
    visibility: inherit;
    direction: ltr;
    grid-area: 1 / 1;
    width: 100%;
    aspect-ratio: 5 / 7;
    container-type: inline-size;
    background: var(--paper);
    border-radius: 7% / 5%;
    box-shadow:
      inset 0 0 0 1px #0002,
      0 1px 3px #0005;
    /* In print and in screenshots, Firefox puts the art of a side that has no transform in the page's corner. */
    transform: translateZ(0);
    backface-visibility: hidden;
    print-color-adjust: exact;
    forced-color-adjust: none;
    user-select: none;
    font:
      bold 19px Times,
      serif;
    text-anchor: middle;
    stroke-width: 0.7;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  svg + svg {
    rotate: y 180deg;
  }
  [part="back"] {
    fill: var(--parlour-card-back, #9c2433);
    stroke: var(--paper);
  }
  [part="back"] g {
    stroke: none;
  }
  .red {
    --robe: var(--red);
    --trim: #2b4f8e;
    fill: var(--red);
  }
  .black {
    --robe: #2b4f8e;
    --trim: var(--red);
    fill: var(--ink);
  }
  /* A small card is read by its corner. */
  @container (width < 70px) {
    .corner {
      transform: translate(26px, 40px) scale(1.55);
    }
    .centre:has(+ .corner) {
      scale: 0.72;
    }
  }
  .drawn {
    fill: none;
    stroke: var(--ink);
  }
  .robe {
    fill: var(--robe);
  }
  .trim {
    fill: var(--trim);
  }
  .gold {
    fill: #edbb4d;
  }
  .skin {
    fill: #fbe3c8;
  }
  .paper {
    fill: var(--paper);
  }
  .stitch {
    stroke: var(--paper);
    stroke-width: 2;
    stroke-dasharray: 0 4;
  }
  [role="alert"] {
    margin: 0;
    font: 12px sans-serif;
    overflow-wrap: anywhere;
  }
  [role="img"] {
    display: grid;
    transform-style: preserve-3d;
  }
`;
