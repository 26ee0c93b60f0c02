import { css } from "lit";

/** The frame's layout. Its colours come from the theme. */
export const frameStyles = css`
  :host {
    display: block;
    width: 100%;
    max-width: 760px;
  }
  :host([hidden]) {
    display: none !important;
  }
  /* Inheritance is the one way by which a page's styles reach in. */
  .reset {
    all: initial;
    display: block;
    visibility: inherit;
    direction: ltr;
    container-type: inline-size;
  }
  * {
    box-sizing: border-box;
  }
  p {
    margin: 0;
  }
  [part="frame"] {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    gap: 0.75em;
    padding: 0.75em;
    /* The reader's own size, as far as the width allows. */
    font-size: clamp(13px, 1rem, 4.4cqw);
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  .controls,
  [part="moves"],
  [part="actions"],
  [part="scores"] {
    display: flex;
    gap: 0.5em;
  }
  .controls {
    flex-wrap: wrap;
  }
  .controls > * {
    flex: 1 1 20em;
  }
  [part="moves"] {
    flex-wrap: wrap;
  }
  [part="moves"]:empty {
    display: none;
  }
  button {
    flex: 1 0 2em;
    height: 2.9em;
    padding: 0 0.2em;
    font: inherit;
    font-weight: 600;
    white-space: nowrap;
    cursor: pointer;
    touch-action: manipulation;
  }
  [part="amount"] {
    display: flex;
    flex: 1 0 100%;
    gap: 0.5em;
  }
  [part="amount"] input {
    flex: 1;
    min-width: 0;
    padding: 0 0.5em;
    font: inherit;
  }
  [aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
  [part="status"] {
    min-height: 2.8em;
  }
  [part="scores"] {
    flex-wrap: wrap;
    gap: 0 1em;
  }
  [part="table"] {
    position: relative;
  }
  [part="curtain"] {
    position: absolute;
    inset: 0;
    z-index: 3;
    display: grid;
    place-content: center;
    gap: 0.5em;
    padding: 0.5em;
    text-align: center;
  }
  [part="curtain"] button,
  [part="earlier"] button {
    height: auto;
    min-height: 2.9em;
    padding: 0 1em;
    white-space: normal;
  }
  [part="earlier"] button {
    margin: 0.3em 0.5em 0 0;
  }
  pre {
    width: fit-content;
    max-width: 100%;
    margin: auto;
    padding: 1em;
    overflow: auto;
    font:
      1.2em / 1.3 ui-monospace,
      monospace;
  }
  summary {
    width: fit-content;
    min-height: 24px;
    padding: 0.25em 0;
    cursor: pointer;
  }
  .foot {
    position: relative;
  }
  [part="files"] {
    position: absolute;
    top: 0;
    right: 0;
    white-space: nowrap;
  }
  [part="files"] button {
    height: 1.9em;
    min-height: 24px;
    padding: 0 0.5em;
    font-weight: 400;
    text-decoration: underline var(--line);
    text-underline-offset: 0.3em;
    border-color: transparent;
  }
  details p {
    margin-top: 0.6em;
  }
  [part="error"] {
    padding: 0.6em 0.9em;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
