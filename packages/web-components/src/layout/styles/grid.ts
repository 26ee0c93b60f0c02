import { css } from "lit";

export const gridStyles = css`
  .layout .squares {
    --square: calc(var(--parlour-card-width) * 0.8);
    display: grid;
    grid-template: ". columns" auto "rows grid" auto / auto auto;
  }
  .layout .squares > :is(.columns, .rows) {
    display: grid;
    place-items: center;
    font-size: min(1.1em, var(--square) * 0.48);
    line-height: 1;
  }
  .layout .squares > .columns {
    grid-area: columns;
    grid-auto-flow: column;
    grid-auto-columns: var(--square);
    justify-content: center;
    height: calc(var(--square) / 2);
  }
  .layout .squares > .rows {
    grid-area: rows;
    grid-auto-rows: var(--square);
    align-content: center;
    width: calc(var(--square) / 2);
  }
  .layout [part="grid"] {
    grid-area: grid;
    padding: calc(var(--square) * 0.12);
    background: #0004;
    border-radius: calc(var(--square) * 0.2);
    box-shadow: 0 2px 6px #0006;
    forced-color-adjust: none;
  }
  .layout [role="row"] {
    display: flex;
  }
  .layout [part="square"] {
    --mark: transparent;
    position: relative;
    display: grid;
    place-items: center;
    width: var(--square);
    height: var(--square);
    font-size: calc(var(--square) * 0.5);
    line-height: 1;
    white-space: nowrap;
    touch-action: manipulation;
    user-select: none;
  }
  .layout [part="square"]:focus-visible {
    z-index: 1;
  }
  .layout .plain [part="square"] {
    background: #ffffff14;
    box-shadow: inset 0 0 0 1px #0005;
  }
  .layout .chequered [part="square"] {
    color: #1e2230;
    background: #ecd9b0;
  }
  .layout .chequered .dark {
    background: #b0814f;
  }
  .layout [part="disc"] {
    display: grid;
    place-content: center;
    width: 80%;
    aspect-ratio: 1;
    font-size: 0.85em;
    color: var(--ink);
    background: radial-gradient(closest-side, #0000 66%, #0003 70%, #fff3 76%, #0000 80%), var(--paint);
    border-radius: 50%;
    box-shadow:
      inset 0 -2px 3px #0004,
      0 1px 2px #0008;
    forced-color-adjust: none;
  }
  /* The holes are cut in a sheet that lies over the discs, so that a disc falls behind it. */
  .layout .upright [part="grid"] {
    padding: 0;
    overflow: clip;
    background: #0005;
    border: calc(var(--square) * 0.12) solid #2457a8;
  }
  .layout .upright [part="square"]::before {
    content: "";
    position: absolute;
    z-index: 1;
    inset: -0.5px;
    background: radial-gradient(closest-side, #0000 76%, #12336b 79%, #2457a8 85%);
  }
  .layout [part="square"]::after {
    content: "";
    position: absolute;
    z-index: 1;
    inset: 8%;
    border: max(2px, 0.12em) solid var(--mark);
    border-radius: 50%;
  }
  .layout [part="square"].offered {
    cursor: pointer;
  }
  .layout :is(.plain, .chequered) .offered:not(:has(b)) {
    background-image: radial-gradient(
      closest-side,
      color-mix(in srgb, var(--accent) 55%, #0000) 22%,
      #0000 26%
    );
  }
  .layout [part="square"]:is(.marked, .picked) {
    --mark: #fff;
  }
  .layout [part="square"].hinted {
    --mark: var(--accent);
  }
  .layout [part="square"].hinted::after {
    border-style: dashed;
  }
  @media (hover: hover) {
    .layout :is(.plain, .chequered) .offered:hover {
      --mark: var(--accent);
    }
    /* A disc falls down the whole column, so all of it lights up. */
    .layout .upright .offered:hover::after {
      z-index: 2;
      inset: -3000% 0;
      background: #fff2;
      border: 0;
      border-radius: 0;
      pointer-events: none;
    }
  }
`;
