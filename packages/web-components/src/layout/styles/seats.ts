import { css } from "lit";

export const seatStyles = css`
  .layout [part="seat"] {
    display: flex;
    flex-direction: column;
    align-items: center;
    background: none;
  }
  .layout .plate {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    align-items: baseline;
    gap: 0 0.8em;
    width: fit-content;
    min-width: min(7em, 100%);
    max-width: 100%;
    padding: 0.2em 0.55em;
    line-height: 1.25;
    background: color-mix(in srgb, var(--felt), #000 55%);
    border: 1px solid #fff3;
    border-radius: var(--radius);
  }
  .layout .who {
    display: flex;
    flex: auto;
    align-items: baseline;
    gap: 0.4em;
    min-width: 0;
    max-width: min(100%, 9em);
  }
  .layout .who [part="disc"] {
    flex: none;
    align-self: center;
    width: 1.15em;
    outline: 1px solid #fff8;
  }
  .layout .figures {
    display: flex;
    flex: auto;
    gap: 0 0.8em;
    min-width: 0;
  }
  .layout [part="figure"] {
    display: flex;
    flex: auto;
    justify-content: space-between;
    align-items: baseline;
    gap: 0.35em;
    min-width: 0;
    white-space: nowrap;
    font-variant-numeric: tabular-nums;
  }
  .layout :is([part="figure"] small, .team, [part="label"], [part="badge"]) {
    max-width: 100%;
    overflow: hidden;
    letter-spacing: 0;
    white-space: nowrap;
    text-overflow: ellipsis;
  }
  .layout [part="badge"] {
    position: absolute;
    top: -1em;
    right: -0.2em;
    padding: 0 0.5em;
    font-weight: bold;
    color: #26221c;
    background: #fffdf7;
    border-radius: 1em;
    box-shadow: 0 1px 2px #000a;
  }
  .layout .up .plate {
    border-color: var(--accent);
    outline: 1px solid var(--accent);
    box-shadow: 0 0 0.7em var(--accent);
  }
  .layout .won .plate {
    color: var(--on-accent);
    background: var(--accent);
  }
  .layout [data-team] {
    --team: #8fc7ff;
  }
  .layout [data-team="1"] {
    --team: #ffab91;
  }
  .layout [data-team="2"] {
    --team: #d9b8ff;
  }
  .layout [data-team="3"] {
    --team: #b5e48c;
  }
  .layout .team {
    position: absolute;
    top: -1.05em;
    left: -0.1em;
    padding: 0 0.45em;
    font-weight: 600;
    color: #14201c;
    background: var(--team);
    border-radius: 1em;
  }

  /* The other seats. */
  .layout .zones {
    --parlour-card-width: var(--far-card);
    display: flex;
    justify-content: center;
    align-items: end;
    gap: 0.2em 0.6em;
    min-width: 0;
    max-width: 100%;
  }
  .layout .far > .zones {
    min-height: calc(var(--far-card) * 1.4);
    margin-bottom: 0.15em;
  }
  .layout :is(.left, .right) .zones {
    flex-wrap: wrap;
  }
  .layout :is(.left, .right, .crowded .top) .plate {
    width: min(100%, 9.5em);
  }
  .layout :is(.left, .right, .crowded .top) :is(.who, .figures) {
    flex-basis: 100%;
  }
  .layout :is(.left, .right, .crowded .top) .figures {
    flex-direction: column;
  }
  @container (width < 480px) {
    .layout.with-sides:not(.with-trick) .top .figures {
      flex-basis: 100%;
      flex-direction: column;
    }
  }
  @container (width < 365px) {
    .layout .far .plate {
      padding-inline: 0.3em;
      font-size: max(11px, 0.9em);
    }
  }
  .layout.crowded .top > * {
    flex: 0 1 min(27cqw, 12em);
  }
  @media (height < 600px) {
    .layout:is(.with-trick, .for-two):not(.crowded) .top > :only-child {
      flex-direction: row;
      gap: 0.5em;
    }
    .layout:is(.with-trick, .for-two):not(.crowded) .top > :only-child > .zones {
      flex-shrink: 0;
      max-width: 45%;
    }
  }

  /* The viewer's seat. A long hand takes more lines, so that each card keeps a strip as wide as a finger. */
  .layout .near {
    gap: 0.3em;
    padding: 0 0.4em;
  }
  .layout .near .plate:has(.team, [part="badge"]) {
    margin-top: 0.55em;
  }
  .layout .held {
    --parlour-card-width: min((var(--held) - 1em) / 1.4, 20cqw);
    display: flex;
    justify-content: center;
    align-items: end;
    gap: 1em;
    width: 100%;
    min-height: var(--held);
  }
  .layout .held > :has([part="label"]) {
    --parlour-card-width: min((var(--held) - 2.3em) / 1.4, 20cqw);
  }
  .layout .held > :is(.pile, .grid) {
    flex: none;
  }
  .layout .held > * {
    --whole-card: var(--parlour-card-width);
    --share: 1.08;
  }
  .layout .held > .fan {
    --share: 0.56;
  }
  .layout .held :is(.fan, .row) > .pieces {
    --lines: var(--wide-lines);
    --columns: var(--wide-gaps);
    --parlour-card-width: max(
      min(var(--whole-card), (var(--held) - 0.8em) / (0.55 + 0.85 * var(--lines))),
      34px
    );
    --step: min(
      var(--parlour-card-width) *
        min(max(var(--share), 0.9 * min(var(--lines) - 1, 1)), 2 * (var(--count) - 1)),
      (100cqw / var(--zones) - 1em - var(--parlour-card-width)) / var(--columns)
    );
    --strip: calc(var(--parlour-card-width) * 0.85);
    grid-template-columns: repeat(var(--columns), minmax(0, var(--step))) var(--parlour-card-width);
    grid-auto-rows: var(--strip);
    padding-bottom: calc(var(--parlour-card-width) * 1.4 - var(--strip));
  }
  /* A last line that is short is centred. */
  .layout .held :is(.fan, .row) [part="piece"] {
    --is-in-last: clamp(0, var(--index) + 1 - (var(--lines) - 1) * (var(--columns) + 1), 1);
    left: calc(var(--is-in-last) * (var(--lines) * (var(--columns) + 1) - var(--count)) * var(--step) / 2);
  }
  @container (width < 560px) {
    .layout .held :is(.fan, .row) > .pieces {
      --lines: var(--medium-lines);
      --columns: var(--medium-gaps);
    }
  }
  @container (width < 365px) {
    .layout .held :is(.fan, .row) > .pieces {
      --lines: var(--narrow-lines);
      --columns: var(--narrow-gaps);
    }
  }
  .layout .rail {
    display: flex;
    justify-content: center;
    align-items: center;
    gap: 0.6em;
    width: 100%;
    min-height: 2.7em;
  }
  .layout .rail .zones {
    --parlour-card-width: 1.9em;
    flex: none;
    align-items: center;
    max-width: 45%;
  }
  .layout .rail [part="zone"] {
    flex-direction: row;
    gap: 0.4em;
  }
  .layout .rail .pieces {
    flex: none;
  }
  .layout .rail [part="label"] {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    max-width: 7em;
    line-height: 1.15;
    white-space: normal;
  }
`;
