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
    --seat: min((100cqw - 1.4em) / 3, 13em);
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
    position: relative;
    display: grid;
    grid-template: calc(var(--hole) * 1.4) auto / calc(var(--parlour-card-width) * 1.9) minmax(0, 1fr);
    gap: 0.1em 0.2em;
    width: min(100%, 13em);
    margin: 0.15em auto;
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
    margin-right: calc(var(--hole) * -0.1);
  }
  .place {
    position: relative;
    top: 0;
    display: grid;
    flex: none;
    width: var(--parlour-card-width);
    aspect-ratio: 5 / 7;
  }
  /* What is too wide for the space beside the cards lies over their lower edge. */
  .deed {
    position: relative;
    display: grid;
    place-content: end start;
    justify-self: end;
    min-width: 100%;
    width: min-content;
    line-height: 1.15;
    overflow-wrap: normal;
  }
  .plate {
    grid-column: span 2;
    display: grid;
    grid-template: "name name" "stack position" 1.25em / minmax(0, 1fr) auto;
    align-items: center;
    padding: 0.1em 0.5em;
    line-height: 1.2;
  }
  [part="name"] {
    grid-area: name;
  }
  /* A long amount is set smaller, since one that is cut short would read as another number. */
  [part="stack"] {
    font-size: min(1em, (var(--seat) - 3.6em) / var(--length) / 0.64);
    white-space: nowrap;
  }
  .deed [part="chips"] {
    padding-right: 0.3em;
    font-size: min(1em, (var(--seat) - 2em) / var(--length) / 0.64);
    background: color-mix(in srgb, var(--felt) 85%, #000);
    border-radius: 1em;
    justify-self: start;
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
    height: 3.1em;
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
  /* With the width for it, the side seats stand beside the board. */
  @container (width > 440px) {
    .ring {
      --seat: min(26cqw, 12em);
      --hole: clamp(22px, ((var(--height) - 1em) / 4 - 3.2em) / 1.4, min(7cqw, 56px));
      grid-template:
        "c4 c5 c6" "c3 middle c7" minmax(6em, auto) "c2 middle c8" minmax(6em, auto) "c1 c0 c9"
        / minmax(0, 1fr) 44% minmax(0, 1fr);
    }
    .middle {
      --parlour-card-width: min(7.8cqw, 4.2em);
    }
    .below {
      min-height: 4.1em;
    }
    [part="seat"] {
      width: min(26cqw, 12em);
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
        --seat: 25cqw;
        --hole: clamp(20px, ((var(--height) - 1em) / 4 - 3.2em) / 1.4, 7cqw);
        grid-template:
          "c4 c5 c6" "c3 middle c7" 1fr "c2 middle c8" 1fr "c1 c0 c9" / minmax(0, 1fr)
          46% minmax(0, 1fr);
      }
      .middle {
        --parlour-card-width: min(8cqw, 3.2em);
      }
      .below {
        min-height: 2.7em;
      }
      [part="seat"] {
        width: var(--seat);
      }
      [part="headline"] b {
        font-size: 1.15em;
      }
    }
  }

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
    flex: 1 1 4em;
    width: 4em;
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
`;
