import { css } from "lit";

export const pokerStyles = css`
  .hand {
    --parlour-card-width: min(17cqw, 116px, (var(--room) - 20.5em) / 1.4);
    padding: min(2.4em, 8cqw) 0 min(2em, 7cqw);
  }
  /* Small enough for "A full house, sevens full of threes". */
  [part="headline"] b {
    font-size: min(1.75em, 4.2cqw);
  }
  [part="ladder"] {
    display: grid;
    grid: repeat(5, auto) / auto-flow 1fr;
    gap: 2px 0.5em;
    margin: 0;
    padding: 0 0.6em 0.6em;
    font-size: 0.85em;
  }
  @container (width > 680px) {
    [part="ladder"] {
      grid: auto-flow / repeat(5, 1fr);
      gap: 0.3em;
    }
  }
  li {
    display: flex;
    justify-content: space-between;
    padding: 0.25em 0.6em;
    white-space: nowrap;
    background: #ffffff0d;
    border-radius: calc(var(--radius) / 2);
  }
  [aria-current="true"] {
    color: var(--on-accent);
    background: var(--accent);
    outline: 1px solid transparent;
  }
`;
