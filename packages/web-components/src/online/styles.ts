/** Not Lit's, which would bring all of Lit with it. The name is what gets the text formatted. */
const css = String.raw;

/** Added to a game's own, whose theme it uses. */
export const onlineStyles = css`
  /* Until there is a game to show, the panel stands in its place. */
  .online.alone ~ :not(.online) {
    display: none;
  }
  /* The row of names takes some of the table's height. */
  [part="frame"]:has(> .online) > [part="table"] {
    --room: max(260px, 100svh - 320px);
  }
  @media (height < 540px) {
    [part="frame"]:has(> .online) > [part="table"] {
      --room: max(260px, 100svh - 76px);
    }
  }
  /* The standings say more than the score. */
  [part="frame"]:has([part="standings"]) [part="scores"] {
    display: none;
  }
  .online,
  .online :is(form, ul, .share, .tools, .calls) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.4em 0.6em;
    margin: 0;
    padding: 0;
  }
  .online {
    position: relative;
    grid-column: 1 / -1;
  }
  .online :is(form, .share) {
    align-items: end;
  }
  .online :is(form, .share, .tools, .calls, small, p, table, details),
  .alone > * {
    flex: 1 0 100%;
    max-width: 100%;
  }
  .alone {
    gap: 1em;
  }
  .online [role="status"] {
    order: 1;
    font-weight: 600;
  }
  /* It stays in the tree, or a screen reader wouldn't notice it fill. */
  .online :is([role="status"], [part="table-notice"]):empty {
    position: absolute;
  }
  .alone [role="status"] {
    order: 0;
    padding: 1.4em 0.6em;
    font: italic bold 1.5em / 1.25 var(--display);
    text-align: center;
    color: var(--on-felt);
    background: radial-gradient(transparent 30%, #0005) var(--felt);
    border-radius: var(--radius);
  }
  /* It covers the names, so that no button moves from under a finger. */
  .lost:not(.alone) [role="status"],
  :not(.alone) > [part="table-notice"]:not(:empty) {
    position: absolute;
    z-index: 3;
    inset: -0.2em 0 auto;
    min-height: 2.3em;
    padding: 0 0.5em;
    pointer-events: none;
    align-content: center;
    font-size: 0.85em;
    text-align: center;
    color: #fff;
    background: var(--danger);
    border-radius: var(--radius);
  }
  :not(.alone, .lost) > [part="table-notice"]:not(:empty) {
    color: var(--on-accent);
    background: var(--accent);
  }
  .online:not(.alone) ul {
    flex: 1;
    gap: 0.25em;
    min-width: 0;
    font-size: 0.85em;
  }
  .online li {
    display: block;
    max-width: 100%;
    padding: 0.1em 0.5em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    border: 1px dashed var(--line);
    border-radius: 1em;
  }
  .online .here {
    border-style: solid;
  }
  .online .here::before {
    content: "";
    display: inline-block;
    border: 0.3em solid #2f9e68;
    border-radius: 50%;
  }
  /* Four or more keep to one row, so as not to push the game down. Each gives the others the share that it doesn't need. */
  .online:not(.alone) ul:has(li:nth-of-type(4)) {
    flex-wrap: nowrap;
  }
  .online:not(.alone) ul:has(li:nth-of-type(4)) li {
    flex: 1 1 0;
    max-width: max-content;
  }
  .online:not(.alone) ul:has(li:nth-of-type(4)) li[aria-current="true"] {
    flex-grow: 2;
  }
  .online
    :is(
      [aria-current="true"],
      .main,
      [part~="go-back"],
      [part~="open"]:not([part~="go-back"] + *),
      .calls button:first-of-type
    ) {
    color: var(--on-accent);
    background: var(--accent);
  }
  [part="clock"] {
    padding: 0 0.4em;
    font-variant-numeric: tabular-nums;
    border-radius: var(--radius);
  }
  .urgent {
    color: #fff;
    background: var(--danger);
  }
  .online label {
    flex: 9 1 11em;
    gap: 0.3em;
    font-size: 1em;
  }
  .online input {
    height: 2.9em;
    padding: 0 0.6em;
    /* Any smaller, and a phone zooms in on it. */
    font-size: max(16px, 1em);
    color: inherit;
    background: none;
    border: 1px solid;
    border-radius: var(--radius);
  }
  .online button {
    flex: 1 0 auto;
    padding: 0 1em;
  }
  .online .calls button {
    height: auto;
    min-height: 2.4em;
    flex-shrink: 1;
    white-space: normal;
  }
  .online table {
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  .online caption {
    font-weight: 600;
    text-align: start;
  }
  .online :is(th, td) {
    padding: 0.2em 0 0.2em 0.6em;
    text-align: end;
    white-space: nowrap;
    border-bottom: 1px solid var(--line);
  }
  .online th {
    font-weight: 400;
  }
  .online [scope="col"] {
    font-size: 0.85em;
  }
  .online th:first-child {
    padding-left: 0;
    text-align: start;
    white-space: normal;
  }
  .online td:last-child {
    font-weight: 600;
  }
  .online .tick {
    display: flex;
    flex: 1 0 100%;
    align-items: center;
  }
  .online .tick input {
    width: 24px;
    min-width: 0;
    height: 24px;
    margin: 0;
  }
  .online .tools > button {
    flex: 0 1 auto;
    height: auto;
    min-height: 2.2em;
    white-space: normal;
    font-size: 0.85em;
    font-weight: 400;
  }
  .online a {
    color: inherit;
    text-align: center;
  }
`;
