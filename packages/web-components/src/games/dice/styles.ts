import { css } from "lit";

export const diceStyles = css`
  .seats {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.5em;
    padding: 0.5em;
  }
  [part="seat"] {
    padding: 0.7em 0.7em min(2.4em, 8cqw);
    text-align: center;
  }
  .tray {
    --parlour-die-size: min(25cqw, 116px, var(--room) - 255px);
    position: relative;
    display: grid;
    width: fit-content;
    margin: min(1.4em, 4cqw) auto 0;
    border-radius: 16%;
    box-shadow: 0 0.4em 0.9em #0006;
  }
  .tray .label {
    bottom: -0.9em;
  }
  .race {
    display: grid;
    grid-template-columns: fit-content(38%) 1fr;
    align-items: center;
    gap: 0.5em 0.9em;
    padding: 0.5em 1.25em 1.1em;
  }
  [part="track"] {
    --peg: 2.3em;
    position: relative;
    height: var(--peg);
    background: #0004;
    border-radius: var(--peg);
    box-shadow: inset 0 1px 3px #0006;
    outline: 1px solid transparent;
  }
  [part="track"]::before {
    content: "";
    position: absolute;
    inset: calc(50% - 1px) var(--peg) auto calc(var(--peg) / 2);
    border-top: 2px dotted #fff5;
  }
  /* The finish: a hole that the counter fits. */
  [part="track"]::after,
  [part="counter"] {
    position: absolute;
    box-sizing: border-box;
    display: grid;
    place-items: center;
    width: var(--peg);
    height: var(--peg);
    border-radius: 50%;
  }
  [part="track"]::after {
    content: "0" / "";
    right: 0;
    color: var(--accent);
    border: 1px dashed;
  }
  [part="counter"] {
    z-index: 1;
    left: calc((100% - var(--peg)) * var(--gone));
    white-space: nowrap;
    color: var(--on-accent);
    background: var(--accent);
    border: 1px solid #0004;
    box-shadow: 0 2px 4px #0007;
  }
`;
