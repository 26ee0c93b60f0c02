import { at, range } from "@parlour/core";
import type { FullLayout } from "@parlour/core/internal";
import { html, type TemplateResult } from "lit";
import { band, shortName } from "../frame/band.ts";
import { framePhrases } from "../frame/phrases.ts";
import { classes, properties } from "./attributes.ts";
import type { Drawing } from "./drawing.ts";
import { renderFarSeat, renderNearSeat } from "./seats.ts";
import { inLines } from "./sizes.ts";
import { renderZone } from "./zones.ts";

/** The viewer's seat at the bottom, the others clockwise from it, and the centre between them. */
export function renderTable(layout: FullLayout, drawing: Drawing): TemplateResult {
  const { seats, centre } = layout;
  const near = drawing.nearest;
  const others = range(seats.length - 1).map((chair) => (near + chair + 1) % seats.length);
  const hasGrid = centre.some(({ kind }) => kind === "grid");
  const atEachSide = hasGrid || others.length < 3 ? 0 : others.length < 6 ? 1 : 2;
  const rightFrom = others.length - atEachSide;
  const renderSide = (side: string, group: number[]): TemplateResult =>
    html`<div class=${side}>${group.map((seat) => renderFarSeat(at(seats, seat), seat, drawing))}</div>`;
  const { lines, size } = inLines(centre, seats.length);
  const kind = {
    layout: true,
    "with-sides": atEachSide > 0,
    "with-trick": centre.some(({ kind }) => kind === "trick"),
    "with-grid": hasGrid,
    "for-two": others.length < 2,
    crowded: others.length > 3,
    "no-hands": seats.every(({ zones }) => zones.length === 0),
  };
  return html`<div class=${classes(kind)}>
    ${renderBand(layout, drawing)} ${renderSide("left", others.slice(0, atEachSide))}
    ${renderSide("top", others.slice(atEachSide, rightFrom))} ${renderSide("right", others.slice(rightFrom))}
    <div class="centre" .style=${properties(size)}>
      ${lines.map(
        (line) =>
          html`<div class="line">
            ${line.map((index) => renderZone(at(centre, index), `centre-${index}`, drawing))}
          </div>`,
      )}
    </div>
    ${renderNearSeat(at(seats, near), near, drawing)}
    <div class="leaving" aria-hidden="true" inert></div>
  </div>`;
}

/** A finished game names its winners. One that is played alone keeps its own headline. */
function renderBand({ headline = "", caption = "", seats }: FullLayout, drawing: Drawing): TemplateResult {
  const { outcome, nameOf, language, say } = drawing;
  if (!outcome) return band(caption, headline);
  const frame = framePhrases.in(language);
  if (seats.length === 1) return band(frame.gameOver, headline);
  const names = outcome.winners.map(nameOf).map(shortName);
  const [winner, another] = names;
  if (winner === undefined) return band(frame.gameOver, frame.draw);
  return band(frame.gameOver, another === undefined ? frame.wins(winner) : say.win(names));
}
