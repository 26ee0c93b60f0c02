import { css } from "lit";

export const warTheme = css`
  [part="name"] {
    font-weight: 600;
  }
  small {
    font-size: 0.78em;
    letter-spacing: 0.04em;
  }
  .middle {
    background: #0003;
    border-block: 1px solid color-mix(in srgb, var(--accent) 45%, transparent);
  }
  [part="headline"] b {
    font: italic bold min(1.75em, 6cqw) / 1.25 var(--display);
  }
  [data-result="war"] .middle {
    background: var(--danger);
  }
  [data-result="spy"] .middle {
    background: #3d2a6b;
  }
  [data-result="over"] [part="headline"] b {
    color: var(--accent);
  }
  [part="seat"] {
    background: #ffffff0d;
    border-radius: var(--radius);
  }
  .pile,
  .lane::before {
    border-radius: 7% / 5%;
    outline: 1px dashed #fff5;
    outline-offset: -2px;
  }
  .pile:has(playing-card) {
    outline: none;
  }
  [data-depth="1"] {
    box-shadow: 2px 2px #d9d2c0;
  }
  [data-depth="2"] {
    box-shadow:
      2px 2px #d9d2c0,
      4px 4px #aca591;
  }
  [part="count"],
  .lane b {
    color: #fff;
    background: #14201c;
    border: 1px solid #fff6;
    border-radius: 1em;
  }
  .won .lane b,
  [part="spoils"].won b,
  .lane .spy b {
    color: var(--on-accent);
    background: var(--accent);
  }
  [data-result="war"] [part="badge"] {
    background: var(--danger);
  }
  .beaten .laid {
    filter: brightness(0.84) sepia(0.2);
  }
  [data-result="rank"] .won .laid:last-of-type,
  .spy {
    filter: drop-shadow(0 0 0.4em var(--accent));
  }
`;
