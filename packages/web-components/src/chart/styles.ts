import { css } from "lit";

/** Rows have one fixed height, and states half of it between them, which the lines beside them rely on. */
export const chartStyles = css`
  :host {
    max-width: 460px;
  }
  .chart {
    --row: 1.85em;
    --lit: light-dark(color-mix(in srgb, var(--accent), #000 38%), var(--accent));
    display: flex;
    align-items: start;
    font-size: 0.82em;
  }
  svg {
    flex: none;
    width: calc(var(--row) * var(--rows));
    fill: none;
    stroke: color-mix(in srgb, var(--text) 45%, var(--surface));
    stroke-width: 0.45;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .left {
    scale: -1 1;
  }
  path[data-step] {
    stroke: var(--lit);
    stroke-width: 1;
  }
  ol {
    flex: 1;
    min-width: 0;
    display: grid;
    grid-template-columns: 100%;
    gap: calc(var(--row) / 2);
    margin: 0;
    padding: 0;
  }
  li {
    position: relative;
    display: block;
    overflow: clip;
    border-radius: calc(var(--radius) * 0.8);
    outline: 1px solid color-mix(in srgb, var(--text) 45%, var(--surface));
  }
  [part~="transient"] {
    outline-style: dashed;
  }
  [part~="final"] {
    outline-style: double;
    outline-width: 3px;
  }
  li p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 0.8em;
    height: var(--row);
    padding: 0 0.7em;
    white-space: nowrap;
  }
  li p > * {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* Where there is no room for both, the guard matters more than the updates. */
  i {
    flex: 1 1 0;
    text-align: right;
    padding-right: 0.1em;
  }
  i,
  small {
    font-size: 0.9em;
    opacity: 0.8;
  }
  .name {
    background: color-mix(in srgb, var(--text) 8%, transparent);
  }
  p[data-step] {
    background: color-mix(in srgb, var(--accent) 28%, transparent);
  }
  [part~="taken"] {
    box-shadow: inset 3px 0 var(--lit);
  }
  [part~="current"] {
    outline-color: var(--lit);
  }
  [part~="current"] .name {
    color: var(--on-accent);
    background: var(--accent);
  }
  [part~="current"] .name b::before {
    content: "● " / "";
  }
  @media (forced-colors: active) {
    svg {
      stroke: GrayText;
    }
    path[data-step] {
      stroke: Highlight;
    }
    [part~="taken"] {
      text-decoration: underline;
    }
  }
`;
