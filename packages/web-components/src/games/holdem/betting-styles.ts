import { css } from "lit";

/** What stands under the table, or beside it. */
export const bettingStyles = css`
  .controls > [part="moves"] {
    flex-basis: 100%;
  }
  [part="moves"] > button {
    flex: 1 1 0;
    /* The three are equally wide, unless a word needs more. */
    min-width: min-content;
    line-height: 1.1;
    white-space: normal;
    overflow-wrap: normal;
  }
  [part="last-hand"] [role="group"] {
    --parlour-card-width: 2.6em;
    display: flex;
    gap: 0.3em;
  }
  [part="ahead"] {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.5em;
    font-size: 1.1em;
    font-weight: 600;
    border: 1px dashed var(--line);
    border-radius: var(--radius);
    cursor: pointer;
  }
  [part="ahead"] input {
    flex: none;
    width: 24px;
    min-width: 0;
    height: 24px;
    margin: 0;
  }
  .waiting > :not([part="ahead"]) {
    visibility: hidden;
  }
  [part="amount"] {
    position: relative;
    display: flex;
    flex: 1 0 100%;
    flex-wrap: wrap;
    gap: 0.3em 0.4em;
    font-size: 0.9em;
  }
  [part="amount"] button {
    flex: 1 1 3.4em;
    height: 2.3em;
  }
  [part="amount"] [type="text"] {
    order: 1;
    padding: 0 0.5em;
    flex: 1 1 auto;
    width: max(4em, var(--length) * 1ch + 1.2em);
  }
  [part="amount"] [part="slider"] {
    order: 2;
    flex: 4 1 14em;
    height: 24px;
    margin: auto;
    padding: 0;
  }
  [part="amount"] [part="error"] {
    order: 3;
    flex: 1 0 100%;
  }
  @container (width < 440px) {
    [part="frame"] {
      font-size: clamp(13px, 2svh, min(1rem, 4.4cqw));
    }
    [part="moves"] .long {
      display: block;
      font-size: 0.78em;
    }
    /* A full table on a short phone leaves room for the message or for Hint, and the message comes first. */
    @media (height < 660px) {
      [part="frame"]:has(.ring:not([data-rows="2"])) {
        .controls {
          display: contents;
        }
        :is([part="moves"], [part="status"], [part="notice"], .beside > [part="error"]) {
          order: -1;
        }
      }
    }
  }
  @media (height < 540px) {
    [part="moves"] .long {
      display: block;
      font-size: 0.78em;
    }
  }
`;
