import { css } from "lit";

/** Every size follows from the width and the number of seats, never from the cards, so nothing jumps. */
export const warLayout = css`
  .board {
    --across: 2;
    --rows: 2;
    --share: 0.34;
    --seat: calc((100cqw - 0.6em) / var(--across) - 0.5em);
    --parlour-card-width: min(
      var(--seat) * var(--share),
      112px,
      ((var(--room) - 5.4em) / var(--rows) - 3.7em) / 1.4
    );
    position: relative;
    display: flex;
    flex-direction: column-reverse;
  }
  [data-across="1"] {
    --across: 1;
    --share: 0.26;
  }
  [data-across="3"],
  [data-across="4"] {
    --rows: 4;
    font-size: max(12px, 0.85em);
  }
  @container (width > 440px) {
    [data-across="3"] {
      --across: 3;
      --rows: 2;
    }
    [data-across="4"] {
      --across: 4;
      --rows: 2;
    }
  }
  .side {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.5em;
    padding: 0.5em;
  }
  [part="seat"] {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.3em 0.5em;
    width: var(--seat);
    padding: 0.45em min(0.9em, 2cqw) 1.1em;
  }
  .plate {
    position: relative;
    grid-column: span 2;
    display: flex;
    align-items: center;
    gap: 0 0.4em;
    height: 1.4em;
    white-space: nowrap;
  }
  .plate small {
    flex: none;
    letter-spacing: 0;
  }
  .plate b {
    position: static;
    flex: none;
    translate: none;
  }
  /* "Winner" takes the level's place. */
  .plate:has(b) small {
    display: none;
  }
  .lane {
    position: relative;
    display: flex;
    justify-content: center;
  }
  /* Each card claims only its visible strip, so that a war fits its lane. */
  .laid {
    position: relative;
    flex: 0 1 calc(var(--parlour-card-width) * 0.42);
    min-width: 0;
    display: grid;
    perspective: 40em;
  }
  .down {
    flex-basis: calc(var(--parlour-card-width) * 0.2);
  }
  .piled {
    flex-basis: 0.5px;
  }
  .laid:last-of-type {
    flex: 0 0 var(--parlour-card-width);
  }
  .spy {
    z-index: 1;
    flex-basis: var(--parlour-card-width);
    translate: 0 -0.4em;
  }
  .spy b {
    bottom: 35%;
    left: calc(var(--parlour-card-width) / 2);
  }
  [part="spoils"] {
    --parlour-card-width: 2.3em;
    display: flex;
    align-items: center;
    gap: 0.5em;
    margin-top: -0.4em;
    text-align: right;
  }
  [part="spoils"] small {
    overflow-wrap: normal;
  }
  @container (width > 580px) {
    /* Two players sit as at a real table: the cards in the middle, each with a pile to the left. */
    [data-across="1"] [part="seat"] {
      grid-template: "pile lane plate" / 1fr 2.6fr 1fr;
      align-items: center;
      padding: 1em 1.5em 1.2em;
    }
    [data-across="1"] .far [part="seat"] {
      grid-template-areas: "plate lane pile";
    }
    [data-across="1"] .plate {
      grid-area: plate;
      display: grid;
      grid-template-columns: minmax(0, max-content);
      justify-content: center;
      gap: 0.2em;
      height: auto;
      min-width: 0;
      font-size: 1.15em;
      text-align: center;
    }
    [data-across="1"] .plate b {
      position: absolute;
      inset: calc(100% + 0.3em) auto auto 50%;
      translate: -50%;
    }
    [data-across="1"] .lane {
      grid-area: lane;
      min-width: 0;
    }
    [data-across="1"] .side .pile {
      grid-area: pile;
      justify-self: center;
    }
    [part="spoils"] {
      position: absolute;
      right: 1.5em;
    }
  }
  .sweep,
  .sweep * {
    position: absolute;
    top: 0;
    left: 0;
    z-index: 1;
  }
  .sweep * {
    opacity: 0;
  }
`;
