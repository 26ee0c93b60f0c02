/** A report's look, in the colours of the games' own elements. */
export const STYLES = `
:root {
  --page: light-dark(#e9e2d2, #0e1211);
  --surface: light-dark(#fbf7ee, #1b211f);
  --text: light-dark(#26221c, #eee8da);
  --quiet: light-dark(#625b4e, #aaa797);
  --line: color-mix(in srgb, var(--text) 14%, transparent);
  --felt: light-dark(#17654a, #124536);
  --good: light-dark(#17654a, #63c79f);
  --bad: light-dark(#a8232f, #f08a8f);
  --gold: #f2c45a;
  font: 1rem/1.5 system-ui, sans-serif;
  font-variant-numeric: tabular-nums;
  print-color-adjust: exact;
}
* { box-sizing: border-box }
body { margin: 0; color: var(--text); background: var(--page); overflow-wrap: anywhere }
header, main, footer { padding-inline: max(0.75rem, 50% - 28rem) }
header { padding-block: 2rem; color: #fbf7ee; background: radial-gradient(at 30% 0, transparent 30%, #0005) var(--felt) }
header > * { margin: 0; padding-inline: clamp(0.25rem, 3vw, 1.75rem) }
h1, h2, .lead { font-family: Georgia, serif; font-weight: normal }
h1 { font-size: clamp(2rem, 7vw, 3rem); line-height: 1.15 }
h2 { margin: 0; font-size: 1.5rem }
.kind { color: var(--gold); font-size: 0.85rem; font-weight: 600; letter-spacing: 0.14em; text-transform: uppercase }
.facts { display: flex; flex-wrap: wrap; gap: 0.4rem; margin-top: 0.75rem; list-style: none; font-size: 0.875rem }
.facts li { padding: 0.1rem 0.7rem; background: #0004; border-radius: 1rem }
.lead { max-width: 48rem; margin-top: 1rem; font-size: 1.2rem }
section { margin-top: 1.25rem; padding: clamp(1rem, 3vw, 1.75rem); background: var(--surface); border: 1px solid var(--line); border-radius: 1rem }
section > * + * { margin-top: 1rem }
.about { margin: 0.25rem 0 0; color: var(--quiet); font-size: 0.925rem }
.scroller + .about { margin-top: 1rem }
footer { padding-block: 1.5rem; color: var(--quiet); font-size: 0.85rem; text-align: center }
small { color: var(--quiet); font-size: 0.775rem }
ol { margin-bottom: 0; padding: 0; list-style: none }
:focus-visible { outline: 2px solid var(--text); outline-offset: 2px }

.chart, .histogram { display: grid; column-gap: 1.25rem }
.chart li, .histogram li { display: grid; grid-column: 1 / -1; grid-template-columns: subgrid; align-items: center }
.chart { grid-template-columns: fit-content(13rem) 1fr auto }
.track { position: relative; align-self: stretch; min-height: 2.6rem }
.track > * { position: absolute }
.grid, .par { inset-block: 0; border-left: 1px solid var(--line) }
.par { border-color: var(--quiet) }
.span, .fill, .dot { top: 50%; translate: 0 -50%; background: var(--good) }
.span { height: 0.4rem; border-radius: 0.2rem; opacity: 0.45 }
.fill { height: 1.1rem; min-width: 2px; background: var(--bad); border-radius: 0 0.25rem 0.25rem 0 }
.dot { width: 0.75rem; height: 0.75rem; translate: -50% -50%; border-radius: 50% }
.figure { line-height: 1.15; text-align: right; white-space: nowrap }
.figure small { display: block }
.axis .track { grid-column: 2; min-height: 1.4rem; color: var(--quiet); font-size: 0.775rem; white-space: nowrap }
.axis .track span { top: 0.2rem; translate: -50% }

.histogram { grid-template-columns: auto 1fr auto; gap: 0.2rem 0.75rem; font-size: 0.9rem; text-align: right; white-space: nowrap }
.heads, thead { color: var(--quiet); font-size: 0.825rem; font-weight: 600 }
.bar { width: calc(100% * var(--share)); height: 1.1rem; background: var(--good); border-radius: 0 0.25rem 0.25rem 0 }

.scroller { overflow-x: auto }
table { width: 100%; border-collapse: separate; border-spacing: 0; font-size: 0.925rem; white-space: nowrap }
th, td { padding: 0.4rem 0.6rem; text-align: right; border-bottom: 1px solid var(--line) }
th { font-weight: 600 }
tr > :first-child { position: sticky; left: 0; padding-left: 0; text-align: left; background: var(--surface) }
.place { display: inline-block; min-width: 1.2em; color: var(--quiet); font-weight: normal }
.cross tbody th { width: 1%; max-width: min(16rem, 32vw); overflow: hidden; text-overflow: ellipsis }
.cross :is(th, td) { border: 0 }
.cross tr > :not(:first-child) { text-align: center }
.cross tbody td { padding: 0.4rem; line-height: 1.15; border: 2px solid var(--surface); border-radius: 0.5rem }
.cross small { display: block; color: inherit }
.ahead { background: color-mix(in srgb, var(--good) calc(4% + 38% * var(--by)), transparent) }
.behind { background: color-mix(in srgb, var(--bad) calc(4% + 38% * var(--by)), transparent) }
.self { background: repeating-linear-gradient(135deg, var(--line) 0 1px, transparent 1px 7px) }

.trouble { margin-bottom: 0 }
.trouble b { color: var(--bad) }
.trouble dd { margin: 0 0 0.75rem; color: var(--quiet); font-size: 0.925rem }
details { border-top: 1px solid var(--line) }
section > details + details { margin-top: 0 }
details[open] { padding-bottom: 1rem }
summary { padding-block: 0.65rem; cursor: pointer }
summary span { color: var(--quiet) }
game-replay { margin-inline: auto; overflow-wrap: normal }

.decisions { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(100%, 20rem), 1fr)); gap: 0.75rem; margin: 0 }
.decisions li { display: flex; flex-direction: column; gap: 0.6rem; padding: 0.9rem; font-size: 0.925rem; border: 1px solid var(--line); border-radius: 0.6rem }
.decisions li > * { margin: 0 }
.decisions h3 { display: flex; justify-content: space-between; font-size: inherit }
.decisions h3 span, .decisions dt { color: var(--quiet); font-weight: normal }
.decisions pre { padding: 0.6rem 0.75rem; color: #fbf7ee; background: var(--felt); border-radius: 0.4rem; font-size: 0.85rem; line-height: 1.15; white-space: pre-wrap }
.decisions li > dl { display: grid; grid-template-columns: max-content 1fr; gap: 0.4rem 0.75rem; margin-top: auto }
.decisions dd { display: flex; flex-wrap: wrap; gap: 0.25rem; margin: 0; font-size: 0.85rem; font-weight: 600 }
.decisions dd span { padding: 0.05rem 0.4rem; background: color-mix(in srgb, currentcolor 10%, transparent); border-radius: 0.3rem }
.played { color: var(--bad) }
.better { color: var(--good) }

@media (width < 36rem) {
  .chart { grid-template-columns: 1fr auto }
  .chart .track { grid-area: 2 / 1 / 3 / 3; min-height: 1.5rem; margin: 0.1rem 0.75rem 0.5rem }
  .chart .axis .track { margin-block: -0.5rem 0 }
  .figure small { display: inline }
  .chart .name { overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
  table { font-size: 0.85rem }
  th, td { padding-inline: 0.4rem }
  table:not(.cross) tbody th { min-width: 6.5rem; white-space: normal }
}
@media print {
  body { background: none }
  section { break-inside: avoid }
}
`;
