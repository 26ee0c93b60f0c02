import { css } from "lit";

export const highCardStyles = css`
  .board {
    --tallest: calc((var(--room) - 16.8em) / 2.8);
    --parlour-card-width: min(16cqw, 96px, var(--tallest));
    display: flex;
    flex-direction: column-reverse;
  }
  .board:not(:has(.place:nth-of-type(4))) {
    --parlour-card-width: min(23cqw, 104px, var(--tallest));
  }
  [part="seat"] {
    display: grid;
    grid-template: "name rounds" "hand hand" / minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.8em 0.5em;
    margin: 0.5em;
    padding: 0.5em 0.8em 1.3em;
  }
  .hand {
    grid-area: hand;
    margin: 0 -0.6em;
  }
  [part="rounds"] {
    grid-area: rounds;
    display: flex;
    gap: 0.3em;
  }
  [part="rounds"] i {
    width: 0.9em;
    height: 0.9em;
    border: 1px solid #fff8;
    border-radius: 50%;
  }
  [part="rounds"] .won {
    background: var(--accent);
    border-color: var(--accent);
  }
  [part="rounds"] .missed {
    background: #fff8;
    border: 0;
    scale: 0.35;
  }
  @media (forced-colors: active) {
    [part="rounds"] :is(.won, .missed) {
      background: CanvasText;
    }
  }
`;
