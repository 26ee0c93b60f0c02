import { css } from "lit";

/** Every size follows from the width, the room and the number of seats, so nothing jumps as a hand goes on. */
export const holdemLayout = css`
  [part="table"] {
    /* The means to size a raise take a row and a half of their own. */
    --height: calc(var(--room) - 64px);
    font-size: clamp(12px, min(var(--height) / 32, 3.6cqw), 1em);
  }
  .ring {
    --middle: 11.5em;
    --third: min((100cqw - 1.4em) / 3, 13em);
    --half: min(50cqw - 0.7em, 13em);
    --hole: clamp(
      22px,
      ((var(--height) - var(--middle) - 1em) / var(--rows) - 3.2em) / 1.4,
      min(8.6cqw, 60px)
    );
    position: relative;
    display: grid;
    grid-template:
      "c4 c5 c6" "c3 . c7" "middle middle middle" "c2 . c8" "c1 c0 c9" / minmax(0, 1fr) minmax(0, 1fr)
      minmax(0, 1fr);
    gap: 0 0.3em;
    padding: 0.4em;
  }
  [part="seat"] {
    --parlour-card-width: var(--hole);
    --seat: var(--half);
    --overlap: 0.1;
    --cards: calc(var(--parlour-card-width) * (2 - var(--overlap)));
    --deed: calc(var(--seat) - var(--cards) - 2px);
    position: relative;
    display: grid;
    grid-template: calc(var(--hole) * 1.4) auto / var(--cards) minmax(0, 1fr);
    justify-self: center;
    gap: 0.1em 2px;
    width: var(--seat);
    margin: 0.15em 0;
  }
  :is([data-chair="1"], [data-chair="2"], [data-chair="3"], [data-chair="4"]) {
    justify-self: start;
  }
  :is([data-chair="6"], [data-chair="7"], [data-chair="8"], [data-chair="9"]) {
    justify-self: end;
  }
  /* A seat is narrow only where three share a row, or the viewer's cards rise between two. */
  :where(.ring:has([data-chair="4"]):has([data-chair="5"]))
    :is([data-chair="4"], [data-chair="5"], [data-chair="6"]),
  :where(.ring:has([data-chair="2"]))
    :is([data-chair="8"], [data-chair="9"], [data-chair="0"], [data-chair="1"], [data-chair="2"]) {
    --seat: var(--third);
    --overlap: 0.35;
  }
  /* One's own cards stay readable at the fullest table, by rising into the space above them. */
  .own {
    --parlour-card-width: max(var(--hole), 36px);
  }
  .ring:not(:has([data-chair="2"])) .own {
    grid-template-rows: calc(var(--parlour-card-width) * 1.4) auto;
  }
  .hole {
    align-items: end;
  }
  .hole,
  [part="board"] {
    display: flex;
  }
  .hole > :first-child {
    margin-right: calc(var(--parlour-card-width) * -1 * var(--overlap));
  }
  .place {
    position: relative;
    top: 0;
    display: grid;
    flex: none;
    width: var(--parlour-card-width);
    aspect-ratio: 5 / 7;
  }
  /* It is set small enough for the space beside the cards, and hides none of them. */
  .deed {
    position: relative;
    display: grid;
    grid-template-columns: 100%;
    place-content: end start;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  [part="badge"] {
    font-size: clamp(8px, var(--deed) / var(--length) / 0.58, 0.78em);
    letter-spacing: 0;
  }
  .plate {
    grid-column: span 2;
    display: grid;
    grid-template: "name name" "stack position" 1.25em / minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.1em 0.5em;
    line-height: 1.2;
  }
  .plate.rich {
    grid-template-areas: "name position" "stack stack";
    padding-inline: 0.35em;
  }
  .plate > :last-child {
    grid-area: position;
    letter-spacing: 0;
  }
  .rich [part="dealer"] {
    margin-block: -0.2em;
  }
  [part="name"] {
    grid-area: name;
  }
  /* A long amount is set smaller, since one that is cut short would read as another number. */
  [part="stack"] {
    white-space: nowrap;
  }
  .rich [part="stack"] {
    font-size: min(1em, (var(--seat) - 0.9em) / var(--length) / 0.64);
  }
  .deed [part="chips"] {
    justify-self: start;
    font-size: clamp(8px, var(--deed) / (var(--length) + 2) / 0.66, 1em);
  }
  .deed .long {
    font-size: clamp(8px, var(--deed) / var(--length) / 0.64, 1em);
  }
  .deed .long i {
    display: none;
  }
  [part="dealer"] {
    display: grid;
    place-content: center;
    width: 1.5em;
    height: 1.5em;
    font-size: 0.9em;
  }
  [part="chips"] {
    display: inline-flex;
    align-items: center;
    gap: 0.25em;
    white-space: nowrap;
  }
  [part="chips"] i {
    flex: none;
    width: 1.1em;
    height: 1.1em;
  }
  .middle {
    --parlour-card-width: min(13cqw, 3.6em);
    position: relative;
    grid-area: middle;
    display: grid;
    grid-template-columns: 100%;
    align-content: center;
    gap: 0.3em;
  }
  .band {
    height: auto;
    min-height: 3.1em;
    padding: 0;
  }
  [part="headline"] b {
    font-size: 1.4em;
  }
  [part="board"] {
    justify-content: center;
    gap: 0.3em;
  }
  .below {
    min-height: 3.1em;
    line-height: 1.3;
    text-align: center;
  }
  [part="pots"] {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    align-items: center;
    gap: 0 0.7em;
    min-height: 1.4em;
  }
  [part$="pots"] {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  [part="pots"] li {
    display: flex;
    font-size: clamp(9px, var(--headline-width, 94cqw) / var(--length) / 0.64, 1em);
  }
  [part="stakes"] {
    display: block;
  }
  .sweep,
  .sweep > * {
    position: absolute;
    top: 0;
    left: 0;
  }
  .sweep > * {
    opacity: 0;
  }
  @container (width <= 440px) {
    @media (height >= 540px) {
      /* Between two neighbours, the viewer's bet stands over their cards. */
      .ring:has([data-chair="2"]) .own .deed {
        --deed: var(--seat);
        position: absolute;
        grid-area: 1 / 1 / 2 / 3;
        inset: auto 0 calc(var(--parlour-card-width) * 1.4 + 0.25em);
      }
    }
    @media (height < 660px) {
      .ring[data-rows="4"] {
        --hole: 20px;
        padding-block: 0.15em;
        .middle {
          --parlour-card-width: 2.5em;
          gap: 0.15em;
        }
        .band,
        .below {
          min-height: 2.6em;
        }
        [part="headline"] b {
          font-size: 1.15em;
        }
      }
    }
  }
  /* With the width for it, the side seats stand beside the board. */
  @container (width > 440px) {
    .ring {
      --half: min(26cqw, 12em);
      --third: var(--half);
      --headline-width: 42cqw;
      --hole: clamp(22px, ((var(--height) - 1em) / 4 - 3.2em) / 1.4, min(7cqw, 56px));
      grid-template:
        "c4 c5 c6" "c3 middle c7" minmax(6em, auto) "c2 middle c8" minmax(6em, auto) "c1 c0 c9"
        / minmax(0, 1fr) 44% minmax(0, 1fr);
    }
    .ring [part="seat"] {
      --overlap: 0.1;
      justify-self: center;
    }
    .middle {
      --parlour-card-width: min(7.8cqw, 4.2em);
    }
    .below {
      min-height: 4.1em;
    }
    :is([data-chair="1"], [data-chair="4"]) {
      left: 5cqw;
    }
    :is([data-chair="6"], [data-chair="9"]) {
      right: 5cqw;
    }
  }
  @media (height < 540px) {
    [part="table"] {
      --height: var(--room);
    }
    /* A short screen has no room for the board between two rows of seats. */
    @container (width > 330px) {
      .ring {
        --headline-width: 44cqw;
        --hole: clamp(20px, ((var(--height) - 1em) / 4 - 3.2em) / 1.4, 6cqw);
        grid-template:
          "c4 c5 c6" "c3 middle c7" 1fr "c2 middle c8" 1fr "c1 c0 c9"
          / minmax(0, 1fr) 46% minmax(0, 1fr);
      }
      .ring [part="seat"] {
        --seat: 25cqw;
        --overlap: 0.35;
        inset: auto;
      }
      .ring .own {
        grid-template-rows: calc(var(--parlour-card-width) * 1.4) auto;
      }
      .ring :is([data-chair="0"], [data-chair="5"]) {
        --seat: min(42cqw, 13em);
        --overlap: 0.1;
      }
      .middle {
        --parlour-card-width: min(8cqw, 3.2em);
      }
      .below {
        min-height: 2.7em;
      }
      [part="headline"] b {
        font-size: 1.15em;
      }
    }
  }
`;
