import { css } from "lit";

/** The table keeps one height. The seats take what they need of it, and the centre's cards grow to fill the rest. */
export const tableStyles = css`
  .layout {
    --height: clamp(330px, var(--room), 620px);
    --side: 0px;
    --largest: calc(var(--height) * 0.145);
    --far-card: clamp(20px, min(var(--height) / 13, 8cqw), 44px);
    --held: calc(var(--height) * 0.235);
    position: relative;
    isolation: isolate;
    display: grid;
    grid-template:
      "band band band" auto
      "left top right" auto
      "left centre right" minmax(6em, 1fr)
      "near near near" auto / var(--side) minmax(0, 1fr) var(--side);
    min-height: var(--height);
    padding-bottom: 0.4em;
    font-size: clamp(12px, min(var(--height) / 33, 3.7cqw), 1em);
  }
  .layout.with-sides {
    --side: min(28cqw, 12em);
  }
  .layout.for-two {
    --far-card: min(var(--height) / 8.5, 15cqw);
  }
  .layout.crowded {
    --far-card: clamp(14px, var(--height) / 11 - 17px, 30px);
  }
  .layout.with-grid {
    --largest: 92px;
  }
  /* The same line as runs round a poker table. */
  .layout:not(.with-grid)::before {
    content: "";
    position: absolute;
    z-index: -1;
    inset: 22% 8% 1.7em;
    background: #ffffff08;
    border: 2px solid color-mix(in srgb, var(--accent) 25%, transparent);
    border-radius: 10em;
  }
  .layout > .band {
    grid-area: band;
    height: 3.3em;
    padding: 0 0.6em;
    border-top: 0;
  }
  .layout [part="headline"] b {
    font-size: min(1.45em, 5.6cqw);
  }
  .layout :is(.left, .top, .right) {
    display: flex;
    justify-content: space-evenly;
    gap: 0.3em;
    min-width: 0;
    padding: 0.4em 0.3em 0;
  }
  .layout :is(.left, .top, .right):not(:has(*)) {
    padding: 0;
  }
  .layout .top {
    grid-area: top;
    align-items: end;
  }
  .layout.crowded .top {
    flex-wrap: wrap;
  }
  .layout .left {
    grid-area: left;
    flex-direction: column-reverse;
  }
  .layout .right {
    grid-area: right;
    flex-direction: column;
  }
  .layout .centre {
    grid-area: centre;
    container-type: size;
    display: grid;
    place-content: center;
    margin: 0.4em 0.2em;
  }
  .layout .line {
    --parlour-card-width: min(100cqw / var(--across), 100cqh / var(--down), var(--largest));
    display: flex;
    justify-content: center;
    align-items: center;
    gap: calc(var(--parlour-card-width) * 0.35);
  }
  .layout .line + .line {
    margin-top: calc(var(--parlour-card-width) * 0.35);
  }
  .layout .line > * {
    width: calc(var(--parlour-card-width) * var(--across));
  }
  .layout .near {
    grid-area: near;
  }
  .layout .leaving,
  .layout .leaving > * {
    position: absolute;
    top: 0;
    left: 0;
  }
  .layout .leaving > * {
    opacity: 0;
  }
  .layout.crowded.with-sides {
    grid-template-areas: "band band band" "top top top" "left centre right" "near near near";
  }
  @container (width < 480px) {
    /* Cards that lie side by side need the whole width, so the side seats move up. */
    .layout.with-sides:not(.with-trick, .crowded) {
      --side: 33cqw;
      grid-template-areas: "band band band" "left top right" "centre centre centre" "near near near";
    }
    .layout.with-sides.with-trick {
      grid-template-areas: "band band band" "top top top" "left centre right" "near near near";
    }
  }
  @container (width < 365px) {
    .layout {
      --height: clamp(380px, var(--room), 620px);
      --held: calc(var(--height) * 0.29);
    }
    .layout.no-hands {
      --height: clamp(330px, var(--room), 135cqw);
    }
  }
  /* With the width for it, a board has the seats beside it. */
  @container (width > 560px) {
    .layout.with-grid.no-hands {
      grid-template:
        "band band band" auto
        "top centre ." 1fr
        ". centre near" 1fr / 22% minmax(0, 1fr) 22%;
    }
    .layout.with-grid.no-hands .top {
      flex-direction: column;
      justify-content: start;
      align-items: stretch;
      padding-top: 1.2em;
    }
    .layout.with-grid.no-hands .near {
      align-self: end;
      padding-bottom: 0.8em;
    }
  }
  @media (height < 600px) {
    .layout > .band {
      height: 2.1em;
    }
    .layout [part="headline"] {
      display: flex;
      justify-content: center;
      align-items: baseline;
      gap: 0.7em;
    }
    .layout [part="headline"] small {
      --headline-width: 42cqw;
    }
    .layout [part="headline"] b {
      --headline-width: 50cqw;
      font-size: 1.2em;
    }
  }
  @media (height < 540px) {
    .layout {
      --height: max(300px, var(--room));
    }
  }

  /* It stands in for the buttons while the moves are made with cards. */
  [part="moves"] > .prompt {
    flex: 1;
    height: 2.9em;
    min-width: 0;
    padding: 0 0.5em;
    display: grid;
    align-content: center;
    line-height: 1.1;
    text-align: center;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
  }
  [part="moves"] > .asked {
    font-weight: 600;
    background: color-mix(in srgb, var(--accent) 25%, transparent);
  }
`;
