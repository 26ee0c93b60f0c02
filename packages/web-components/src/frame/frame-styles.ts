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
  /* Inside a container, Firefox prints no card's rank. */
  @media print {
    @supports (-moz-appearance: none) {
      * {
        container-type: normal !important;
      }
    }
  }
  p {
    margin: 0;
  }
  [part="frame"],
  .beside {
    display: grid;
    grid-template-columns: 100%;
    align-content: start;
    gap: 0.6em;
  }
  [part="frame"] {
    /* The height that a table may take and still leave its buttons and the latest message on the screen. */
    --room: max(300px, 100svh - 250px - var(--parlour-above, 0px));
    position: relative;
    padding: 0.75em;
    /* The reader's own size, as far as the width allows. */
    font-size: clamp(13px, 1rem, 4.4cqw);
    line-height: 1.4;
    overflow-wrap: anywhere;
  }
  .controls,
  [part="moves"],
  [part="actions"],
  [part="setup"],
  [part="scores"] {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }
  .controls > * {
    flex: 1 1 20em;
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
  /* A second row would push the message down, so a long label takes two lines. */
  [part="actions"] button {
    min-width: min-content;
    line-height: 1.1;
    white-space: normal;
    overflow-wrap: normal;
  }
  [aria-disabled="true"] {
    opacity: 0.45;
    cursor: default;
  }
  [part="status"] {
    min-height: 2.8em;
  }
  [part="scores"] {
    gap: 0 1em;
  }
  [part="table"] {
    position: relative;
    align-self: start;
    container-type: inline-size;
    font-size: clamp(12px, var(--room) / 31, 1em);
  }
  @media (height < 540px) {
    @container (width > 560px) {
      [part="frame"]:has(.beside) {
        --room: max(300px, 100svh - 44px - var(--parlour-above, 0px));
        grid-template-columns: minmax(0, 1fr) 17em;
        font-size: 14px;
      }
    }
  }
  :is([part="curtain"], [part="earlier"], [part="notice"]) button {
    height: auto;
    margin: 0.2em;
    padding: 0.5em 1em;
    white-space: normal;
  }
  [part="earlier"] [role="group"] {
    display: flex;
  }
  [part~="bring-back"] {
    flex: auto;
  }
  label {
    display: grid;
    flex: auto;
    font-size: 0.85em;
  }
  [part="setup"] label {
    grid-template-columns: minmax(0, 1fr);
    align-content: end;
    gap: 0.15em;
  }
  select,
  input {
    height: 2.3em;
    font: inherit;
  }
  label input {
    width: 6em;
    min-width: 100%;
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
  [part="error"],
  [part="notice"] {
    padding: 0.4em 0.8em;
  }
  .spoken {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
  }
`;
