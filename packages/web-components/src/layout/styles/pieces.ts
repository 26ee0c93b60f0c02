import { css } from "lit";

/** Cards and dice. Whatever holds a zone sets `--parlour-card-width`, and every size follows from it. */
export const pieceStyles = css`
  .layout [part="zone"] {
    display: flex;
    flex-direction: column;
    align-items: center;
    gap: 0.15em;
    min-width: 0;
    max-width: 100%;
  }
  .layout .line [part="label"] {
    max-width: calc(100% + var(--parlour-card-width) * 0.3);
  }
  .layout .pieces {
    position: relative;
    display: grid;
    max-width: 100%;
  }
  .layout [part="piece"] {
    --shade: brightness(0.74) sepia(0.2) contrast(0.92);
    --lift: 0;
    --turn: 0deg;
    position: relative;
    display: grid;
    width: var(--parlour-card-width);
    height: calc(var(--parlour-card-width) * 1.4);
    padding: 0;
    font-weight: inherit;
    border: 0;
    border-radius: 7% / 5%;
    opacity: 1;
    perspective: 40em;
    transform: translateY(calc(var(--parlour-card-width) * var(--lift) * -1)) rotate(var(--turn));
    -webkit-tap-highlight-color: transparent;
  }

  /* Cards overlap as far as they must. */
  .layout :is(.fan, .row) > .pieces {
    --step: calc(var(--parlour-card-width) * min(1.08, 2 * (var(--count) - 1)));
    grid-template-columns: repeat(var(--gaps), minmax(0, var(--step))) var(--parlour-card-width);
  }
  .layout .fan > .pieces {
    --step: calc(var(--parlour-card-width) * min(0.4, var(--count) - 1));
  }
  .layout :is(.fan, .row) > .empty {
    --step: 0px !important;
    min-height: calc(var(--parlour-card-width) * 1.4);
  }
  .layout .far .fan > .backs {
    --step: calc(var(--parlour-card-width) * min(0.17, var(--count) - 1));
    margin: 0 0.4em;
  }
  .layout .far .fan > .backs > * {
    --from-middle: (var(--index) - (var(--count) - 1) / 2);
    --turn: calc(var(--from-middle) * min(6deg, 30deg / var(--count)));
    --lift: calc(var(--from-middle) * var(--from-middle) * -0.5 / var(--count) / var(--count));
  }
  .layout .line .row > .empty,
  .layout .pile [part="piece"]:not(:has([part="card"])) {
    border-radius: 7% / 5%;
    outline: 1px dashed #fff5;
    outline-offset: -2px;
  }
  .layout .pile > .pieces {
    margin-bottom: 0.6em;
  }
  .layout .pile [part="piece"]:has([part="card"]) {
    box-shadow:
      calc(min(var(--depth), 1) * 2px) calc(min(var(--depth), 1) * 2px) #d9d2c0,
      calc(var(--depth) * 2px) calc(var(--depth) * 2px) #aca591;
  }
  .layout .trick > .pieces {
    isolation: isolate;
    width: 100%;
    height: calc(var(--parlour-card-width) * var(--down));
  }
  .layout .trick [part="piece"] {
    --turn: calc(var(--tilt) * 1deg);
    position: absolute;
    z-index: var(--layer);
    top: calc(50% + var(--parlour-card-width) * (var(--y) - 0.7));
    left: calc(50% + var(--parlour-card-width) * (var(--x) - 0.5));
  }
  .layout .dice > .pieces {
    --parlour-die-size: calc(var(--parlour-card-width) * 0.8);
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: calc(var(--parlour-card-width) * 0.18);
  }
  .layout .held .dice {
    --parlour-card-width: min(var(--held) / 1.6, 90cqw / var(--across) / var(--zones));
  }
  .layout .dice [part="piece"] {
    width: auto;
    height: auto;
    border-radius: 16%;
    perspective: none;
  }

  /* A card from a deck of the game's own. */
  .layout .own-card {
    position: relative;
    display: grid;
    place-content: center;
    width: var(--parlour-card-width);
    aspect-ratio: 5 / 7;
    overflow: hidden;
    font: bold calc(var(--parlour-card-width) * 0.95 / var(--letters)) / 1.1 var(--display);
    text-align: center;
    white-space: normal;
    overflow-wrap: normal;
    color: var(--ink);
    background: var(--paint);
    border: calc(var(--parlour-card-width) * 0.05) solid var(--parlour-card-paper, #fffdf7);
    border-radius: 7% / 5%;
    box-shadow: 0 1px 3px #0005;
    forced-color-adjust: none;
  }
  .layout .own-card small {
    position: absolute;
    top: 2%;
    left: 5%;
    font-size: max(0.55em, 9px);
  }
  .layout [data-colour] {
    --paint: #fffdf7;
    --ink: #1e2230;
  }
  .layout [data-colour="yellow"] {
    --paint: #f5c842;
  }
  .layout [data-colour="red"] {
    --paint: #cf2f38;
    --ink: #fff;
  }
  .layout [data-colour="green"] {
    --paint: #23803f;
    --ink: #fff;
  }
  .layout [data-colour="blue"] {
    --paint: #2b62b8;
    --ink: #fff;
  }
  .layout [data-colour="black"] {
    --paint: #1e2230;
    --ink: #fff;
  }

  /* How a piece stands to the decision. */
  .layout .choosing:has(.barred) .offered {
    --lift: calc(0.14 / var(--lines, 1));
  }
  .layout .choosing .barred,
  .layout [data-winner] [part="piece"]:not(.marked) {
    filter: var(--shade);
  }
  .layout [part="piece"]:is(.marked, .picked, .hinted),
  .layout :is(.pile, .dice) .offered:not([aria-pressed]) {
    filter: drop-shadow(0 0 0.25em var(--accent));
  }
  .layout [part="piece"]:is(.marked, .picked, .hinted) > :first-child {
    border-radius: inherit;
    outline: 2px solid var(--accent);
  }
  .layout [part="piece"].marked.barred {
    filter: var(--shade);
  }
  .layout [part="piece"].hinted:not(.picked) > :first-child {
    outline: 3px dashed #2b8cff;
    outline-offset: -1px;
  }
  .layout .pieces [part="piece"].picked {
    --lift: calc(0.34 / (var(--lines, 1) + 0.2));
  }
  .layout :is([part="piece"], [part="square"]):focus-visible {
    outline: 3px solid var(--on-felt);
    outline-offset: 0;
    box-shadow: 0 0 0 5px #14201c;
  }
  @media (hover: hover) {
    .layout .pieces.choosing [part="piece"].offered:not(.picked):hover {
      --lift: calc(0.2 / var(--lines, 1));
    }
  }
  @media (prefers-reduced-motion: no-preference) {
    .layout [aria-pressed] {
      transition: transform 0.12s;
    }
  }
`;
