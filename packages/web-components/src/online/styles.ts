/** Not Lit's, which would bring all of Lit with it. The name is what gets the text formatted and minified. */
const css = String.raw;

/** Added to a game's own, whose theme it uses. */
export const onlineStyles = css`
  /* Until there is a game to show, the panel stands in its place. */
  .online.alone ~ :not(.online) {
    display: none;
  }
  .online,
  .online :is(form, ul, .share, .tools) {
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
  .online :is(form, .share, .tools, small, p),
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
  .online [role="status"]:empty {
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
  .lost:not(.alone) [role="status"] {
    position: absolute;
    inset: -0.2em 0;
    align-content: center;
    font-size: 0.85em;
    text-align: center;
    color: #fff;
    background: var(--danger);
    border-radius: var(--radius);
  }
  .online:not(.alone) ul {
    flex: 1;
    min-width: 0;
    font-size: 0.85em;
  }
  .online li {
    display: block;
    max-width: 100%;
    padding: 0.1em 0.7em;
    border: 1px dashed var(--line);
    border-radius: 1em;
  }
  .online .here {
    border-style: solid;
  }
  .online .here::before {
    content: "";
    display: inline-block;
    margin-right: 0.4em;
    border: 0.3em solid #2f9e68;
    border-radius: 50%;
  }
  .online :is([aria-current="true"], .main, [part~="open"]) {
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
  .tools button {
    flex: none;
    height: 2.2em;
    font-size: 0.85em;
    font-weight: 400;
  }
  .online a {
    color: inherit;
    text-align: center;
  }
`;
