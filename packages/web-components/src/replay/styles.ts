import { css } from "lit";

/** The controls are slotted into the game's frame, and so inherit its theme. */
export const replayStyles = css`
  .transport {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em 1em;
  }
  .transport > div {
    flex: 1 1 16em;
    display: flex;
    align-items: center;
    gap: 0.5em;
  }
  .transport > div:first-child {
    flex-basis: 22em;
    flex-wrap: wrap;
  }
  .transport button {
    flex-basis: auto;
    padding: 0 0.5em;
  }
  input {
    flex: 1;
    min-width: 0;
    height: 2em;
    margin: 0;
    font: inherit;
    accent-color: light-dark(var(--felt), var(--accent));
  }
  [part="position"] {
    font-variant-numeric: tabular-nums;
    text-align: right;
    white-space: nowrap;
  }
  [part="note"] {
    margin: 0.5em 0 0;
    padding: 0.25em 0.6em;
    border-left: 0.25em solid var(--line);
    overflow-wrap: anywhere;
  }
  [part="review"] {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5em;
    margin-top: 0.5em;
  }
  [part="review"] button {
    flex: none;
  }
  [part="review"] p {
    flex: 1 1 14em;
    margin: 0;
    padding: 0.25em 0.6em;
    border-left: 0.25em solid transparent;
  }
  [part="review"] .marked {
    border-color: var(--accent);
    background: color-mix(in srgb, var(--accent) 25%, transparent);
  }
  [part="rounds"] {
    flex: 1 0 100%;
    max-height: 12em;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }
  [part="rounds"] li {
    border-left: 0.25em solid transparent;
  }
  [part="rounds"] button {
    width: 100%;
    height: auto;
    padding: 0.3em 0.6em;
    font-weight: 400;
    text-align: start;
    white-space: normal;
    background: none;
    border-color: transparent;
  }
  [part="games"],
  [part="speed"],
  [part="viewer"] {
    flex: 1 1 auto;
    min-width: 0;
    display: flex;
    align-items: center;
    gap: 0.5em;
    white-space: nowrap;
  }
  [part="games"] input {
    flex: 0 1 5em;
    min-width: 0;
  }
  [part="speed"] {
    flex: none;
  }
  select {
    min-width: 0;
    text-overflow: ellipsis;
  }
`;
