import { css } from "lit";

/** The sides make a cube, so that a die tumbles when it is given a `transform`. */
export const dieStyles = css`
  :host {
    --size: var(--parlour-die-size, 64px);
    display: inline-grid;
    transform-style: preserve-3d;
  }
  :host([hidden]) {
    display: none !important;
  }
  [role="img"] {
    display: grid;
    transform-style: preserve-3d;
  }
  svg {
    all: initial;
    visibility: inherit;
    grid-area: 1 / 1;
    width: var(--size);
    height: var(--size);
    fill: var(--parlour-die-pips, #1e2230);
    background: var(--parlour-die-body, #fffdf7);
    border-radius: 16%;
    box-shadow:
      0 0 0 0.5px #0005,
      inset 0 calc(var(--size) * -0.05) calc(var(--size) * 0.1) #5a432033;
    --turn: rotateY(0deg);
    transform: var(--turn) translateZ(calc(var(--size) / 2));
    backface-visibility: hidden;
    print-color-adjust: exact;
    forced-color-adjust: none;
  }
  path {
    fill: none;
    stroke: var(--parlour-die-pips, #1e2230);
    stroke-width: 0.24;
    stroke-linecap: round;
    opacity: 0.3;
  }
  .ace {
    fill: var(--parlour-die-pips, #c4242f);
  }
  svg:nth-child(2) {
    --turn: rotateY(180deg);
  }
  svg:nth-child(3) {
    --turn: rotateY(90deg);
  }
  svg:nth-child(4) {
    --turn: rotateY(-90deg);
  }
  svg:nth-child(5) {
    --turn: rotateX(90deg);
  }
  svg:nth-child(6) {
    --turn: rotateX(-90deg);
  }
  [role="alert"] {
    margin: 0;
    font: 12px sans-serif;
  }
`;
