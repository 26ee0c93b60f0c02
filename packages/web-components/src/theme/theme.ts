import { css } from "lit";

/** The family's look. A page sets the `--parlour-*` properties; games use the short names that they feed. */
export const theme = css`
  [part="frame"] {
    --surface: var(--parlour-surface, light-dark(#fbf7ee, #1b211f));
    --text: var(--parlour-text, light-dark(#26221c, #eee8da));
    --accent: var(--parlour-accent, #f2c45a);
    --on-accent: var(--parlour-on-accent, #2b2005);
    --felt: var(--parlour-felt, light-dark(#17654a, #124536));
    --on-felt: var(--parlour-on-felt, #fbf7ee);
    --danger: var(--parlour-danger, #a8232f);
    --radius: var(--parlour-radius, 0.6em);
    --line: color-mix(in srgb, var(--text) 22%, transparent);
    --display: var(--parlour-display-font, Georgia, serif);
    color-scheme: var(--parlour-color-scheme, light dark);
    font-family: var(--parlour-font, system-ui, sans-serif);
    color: var(--text);
    background: var(--surface);
    border: 1px solid var(--line);
    border-radius: calc(var(--radius) * 2);
  }
  [part="table"] {
    overflow: clip;
    print-color-adjust: exact;
    color: var(--on-felt);
    background: radial-gradient(transparent 30%, #0005) var(--felt);
    border: 1px solid transparent;
    border-radius: var(--radius);
    box-shadow: inset 0 0 1em #0006;
  }
  button {
    color: inherit;
    background: none;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  select,
  input:not([type="range"], [type="checkbox"]) {
    padding: 0 0.5em;
    color: inherit;
    background: color-mix(in srgb, var(--text) 5%, var(--surface));
    border: 1px solid color-mix(in srgb, var(--text) 35%, transparent);
    border-radius: calc(var(--radius) * 0.8);
  }
  :is(select, input):disabled {
    opacity: 0.45;
  }
  [part~="move"],
  [part~="lift"],
  [part~="again"] {
    color: var(--on-accent);
    background: var(--accent);
    box-shadow: inset 0 -2px #0002;
  }
  [aria-disabled="false"]:hover {
    border-color: var(--text);
  }
  :focus-visible {
    outline: 2px solid var(--text);
    outline-offset: 2px;
  }
  /* It holds the focus only so that the keys work. */
  [part="frame"]:focus-visible {
    outline: none;
  }
  [part="notice"] {
    background: color-mix(in srgb, var(--accent) 25%, transparent);
    border-radius: var(--radius);
  }
  [part="error"] {
    color: #fff;
    background: var(--danger);
    border-radius: var(--radius);
  }
`;
