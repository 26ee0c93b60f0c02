import { css } from "lit";

/** A square is never too small for a finger, so a large board scrolls in its window. */
export const explorationLayout = css`
  /* The margin gives way first, so that the usual twelve squares across fit a phone. */
  [part="frame"] {
    padding-inline: clamp(2px, 50% - 146px, 0.75em);
  }
  [part="stones"] {
    position: relative;
    display: grid;
    width: 2.6em;
    margin-top: -0.5em;
  }
  [part="moves"] {
    flex: 1 1 0;
  }
  [part="actions"] {
    flex: 2 1 0.5em;
    flex-wrap: nowrap;
  }
  .band {
    border-top: 0;
  }
  .band::before {
    content: "";
    width: 2.6em;
  }
  .expedition {
    --window: calc(var(--room) - 210px);
  }
  .window {
    display: grid;
    container-type: inline-size;
    /* The usual eight rows, unless the screen is too short for them. */
    max-height: max(var(--window), min(226px, 100svh - 335px - var(--parlour-above, 0px)), 120px);
    margin-bottom: 0.5em;
    overflow: auto;
    scrollbar-width: thin;
    scrollbar-color: #fff6 transparent;
  }
  .land {
    --cell: clamp(24px, min(100cqw / var(--columns), min(480px, var(--window)) / var(--rows)), 64px);
    position: relative;
    margin: auto;
    font-size: max(10px, var(--cell) * 0.27);
    line-height: 1;
    user-select: none;
  }
  .letters,
  [role="row"] {
    display: flex;
  }
  .letters span,
  [role="gridcell"],
  .flier {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--cell);
    height: var(--cell);
  }
  .letters span {
    height: 2em;
  }
  .letters,
  [role="row"] > :first-child {
    position: sticky;
    inset: 0 auto auto 0;
    z-index: 2;
  }
  [role="row"] > :first-child {
    top: auto;
    z-index: 1;
  }
  [role="gridcell"] {
    touch-action: manipulation;
    -webkit-tap-highlight-color: transparent;
  }
  .land .icon,
  [part="explorer"] {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  [role="gridcell"] b {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 0.1em 0.25em;
    white-space: nowrap;
  }
  [part="explorer"],
  .flier {
    z-index: 1;
    pointer-events: none;
  }
  .flier {
    position: absolute;
    top: 0;
    opacity: 0;
  }
  .panel {
    display: grid;
    grid-template-columns: 1fr 1fr;
    place-items: center;
    gap: 0.4em;
    padding: 0.5em;
  }
  [part="pad"] {
    display: grid;
    grid-template: repeat(3, 2.3em) / repeat(3, 2.5em);
    place-items: center;
    gap: 3px;
    white-space: nowrap;
  }
  [part="pad"] small {
    letter-spacing: 0;
  }
  [part="pad"] button {
    display: grid;
    place-items: center;
    width: 100%;
    height: 100%;
  }
  .panel .icon {
    width: 1.5em;
  }
  [part="legend"] {
    grid-area: 2 / span 2;
    display: grid;
    grid: auto auto / auto-flow;
    gap: 0.3em 0.7em;
    margin: 0;
    padding: 0;
    font-size: min(0.85em, 3cqw);
  }
  .keys {
    font-size: 0.85em;
  }
  @media (hover: none) {
    .keys span {
      display: none;
    }
  }
  li {
    display: flex;
    align-items: center;
    gap: 0.3em;
    white-space: nowrap;
  }
  li b {
    margin-left: auto;
  }
  .panel li .icon {
    width: 1.7em;
    height: 1.7em;
  }
  @container (width > 620px) {
    .panel {
      grid-template-columns: 1fr auto 1fr;
    }
    [part="legend"] {
      grid: repeat(4, auto) / auto-flow;
      grid-area: auto;
      gap: 0.3em 1.5em;
    }
  }
  @media (height < 600px) {
    .band {
      height: 3.4em;
    }
  }
  /* On a phone that is held sideways, the pads stand beside the board. */
  @media (height < 540px) {
    @container (width > 340px) {
      .expedition {
        --window: calc(var(--room) - 88px);
        display: grid;
        grid-template: "band band" "window ." "window ." "legend legend" / minmax(0, 1fr) auto;
      }
      .band {
        grid-area: band;
      }
      .window {
        grid-area: window;
        margin: 0;
      }
      .panel {
        display: contents;
      }
      [part="pad"] {
        grid-template-columns: repeat(3, 24px);
        gap: 2px;
        margin: auto 2px;
      }
      [part="pad"] small {
        font-size: 8px;
      }
      [part="legend"] {
        grid: auto auto / auto-flow;
        grid-area: legend;
        gap: 0.2em 0.7em;
        padding: 0.3em 0.6em;
      }
    }
  }
  .down-right svg {
    rotate: 45deg;
  }
  .down svg {
    rotate: 90deg;
  }
  .down-left svg {
    rotate: 135deg;
  }
  .left svg {
    rotate: 180deg;
  }
  .up-left svg {
    rotate: 225deg;
  }
  .up svg {
    rotate: 270deg;
  }
  .up-right svg {
    rotate: 315deg;
  }
`;
