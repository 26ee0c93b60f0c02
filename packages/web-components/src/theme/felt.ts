import { css } from "lit";

/** What lies on every game's table: the band, the seats with their names, and small labels. */
export const feltStyles = css`
  .band {
    position: relative;
    display: flex;
    align-items: center;
    height: 4.2em;
    padding: 0 1.25em;
    background: #0003;
    border-block: 1px solid color-mix(in srgb, var(--accent) 45%, transparent);
  }
  [part="table"] > .band {
    border-top: 0;
  }
  [part="headline"] {
    flex: 1;
    min-width: 0;
    text-align: center;
    line-height: 1.25;
  }
  [part="headline"] b {
    font: italic bold min(1.75em, 6cqw) / 1.25 var(--display);
  }
  .over [part="headline"] b {
    color: var(--accent);
  }
  [part="headline"] * {
    display: block;
  }
  /* It shrinks to fit the --headline-width on one line, and wraps once it is as small as can be read. */
  .fitted {
    font-size: min(1em, max(10px, (var(--headline-width, 100cqw - 40px)) / var(--length) / 0.67));
    line-height: 1.15;
  }
  .band:has(> :nth-child(2)) {
    --headline-width: 72cqw - 36px;
  }
  [part="name"] {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  [part="name"] {
    font-weight: 600;
  }
  [part="name"]:has(span) {
    display: flex;
    white-space: pre;
  }
  [part="name"] span {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  small {
    font-size: 0.78em;
    letter-spacing: 0.04em;
  }
  [part="seat"] {
    min-width: 0;
    background: #ffffff0d;
    border-radius: var(--radius);
  }
  /* It hangs from the bottom edge of a piece. */
  .label {
    position: absolute;
    z-index: 2;
    bottom: -0.7em;
    left: 50%;
    translate: -50%;
    padding: 0 0.6em;
    font-size: 0.85em;
    white-space: nowrap;
    color: #fff;
    background: #14201c;
    border: 1px solid #fff6;
    border-radius: 1em;
  }
  .label.gold {
    color: var(--on-accent);
    background: var(--accent);
  }
`;
