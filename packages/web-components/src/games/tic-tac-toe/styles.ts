import { css } from "lit";

export const ticTacToeStyles = css`
  /* The seats keep the score. */
  [part="scores"] {
    display: none;
  }
  .board {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: center;
    gap: 0.5em;
    padding: 0.5em;
  }
  [part="seat"] {
    display: grid;
    grid-template-columns: 1.9em minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.2em;
    padding: 0.3em 0.7em 0.3em 0.3em;
  }
  .up {
    outline: 1px solid var(--accent);
    outline-offset: -1px;
  }
  [part="score"] {
    font: bold 1.25em var(--display);
  }
  .field {
    position: relative;
    grid-column: span 2;
    width: min(92%, 21em, var(--room) - 10.5em);
    margin: 0.9em auto 0.3em;
  }
  @container (width > 440px) {
    .board {
      grid-template-columns: minmax(0, 1fr) 52% minmax(0, 1fr);
      gap: 1em;
      padding: 0.5em 1em;
    }
    .field {
      grid-area: 1 / 2;
      width: min(92%, 21em, var(--room) - 7em);
    }
    [part="seat"] {
      grid-template-columns: 100%;
      padding: 0.8em 0.5em;
      text-align: center;
    }
    [part="seat"] svg {
      width: 3.5em;
      margin: auto;
    }
    [part="score"] {
      font-size: 2em;
    }
  }
  [role="row"] {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
  }
  [part="square"] {
    display: grid;
    aspect-ratio: 1;
    border-radius: var(--radius);
    outline-color: var(--on-felt);
    outline-offset: -8px;
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  .offered {
    cursor: pointer;
  }
  svg {
    display: block;
    fill: none;
    stroke: currentColor;
    stroke-width: 9;
    stroke-linecap: round;
  }
  [part~="x"] {
    color: var(--parlour-x, var(--on-felt));
  }
  [part~="o"] {
    color: var(--parlour-o, var(--accent));
  }
  .preview {
    opacity: 0;
  }
  @media (hover: hover) {
    .offered:hover .preview {
      opacity: 0.2;
    }
  }
  .hinted {
    background: radial-gradient(closest-side, #fff3, transparent);
  }
  .offered.hinted .preview,
  .idle svg {
    opacity: 0.4;
  }
  .chalk {
    position: absolute;
    inset: 0;
    stroke-width: 3;
    stroke-opacity: 0.4;
    overflow: visible;
    pointer-events: none;
  }
  text {
    font-size: 15px;
    text-anchor: middle;
    fill: currentColor;
    stroke: none;
  }
  [part="line"] {
    stroke: var(--parlour-line, #ff7a66);
    stroke-width: 7;
    stroke-opacity: 1;
    filter: drop-shadow(0 1px 2px #0009);
  }
  @media (forced-colors: active) {
    svg {
      stroke: CanvasText;
    }
  }
`;
