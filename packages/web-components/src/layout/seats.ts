import { writeNumber, type Figure, type Seat } from "@parlour/core";
import { choosablesIn, type FullSeat, type FullZone } from "@parlour/core/internal";
import { html, nothing, type TemplateResult } from "lit";
import { seatName } from "../frame/seat-name.ts";
import { classes, properties } from "./attributes.ts";
import type { Drawing } from "./drawing.ts";
import { renderZone } from "./zones.ts";

/** A seat across the table, or at its side: small cards, over a plate with the name. */
export function renderFarSeat(layout: FullSeat, seat: Seat, drawing: Drawing): TemplateResult {
  const zones = layout.zones.map((zone, index) => renderZone(zone, zoneKey(seat, index), drawing));
  const contents = html`${zones.length > 0 ? html`<div class="zones">${zones}</div>` : nothing}
  ${renderPlate(layout, seat, drawing)}`;
  return renderSeat(seat, "far", contents, drawing);
}

/** The viewer's seat. Its first zone is drawn large, with any other that can be played from, and the rest beside the plate. */
export function renderNearSeat(layout: FullSeat, seat: Seat, drawing: Drawing): TemplateResult {
  const isLarge = (zone: FullZone, index: number): boolean =>
    index === 0 || choosablesIn(zone).some(({ move }) => move !== undefined);
  const zones = (areLarge: boolean): TemplateResult[] =>
    layout.zones.flatMap((zone, index) =>
      isLarge(zone, index) === areLarge ? renderZone(zone, zoneKey(seat, index), drawing) : [],
    );
  const [large, small] = [zones(true), zones(false)];
  const contents = html`${large.length > 0 ? html`<div class="held" .style=${properties({ zones: large.length })}>${large}</div>` : nothing}
    <div class="rail">
      ${renderPlate(layout, seat, drawing)}
      ${small.length > 0 ? html`<div class="zones">${small}</div>` : nothing}
    </div>`;
  return renderSeat(seat, "near", contents, drawing);
}

function zoneKey(seat: Seat, index: number): string {
  return `seat-${seat}-${index}`;
}

function renderSeat(seat: Seat, place: string, contents: unknown, drawing: Drawing): TemplateResult {
  const { waitingFor, outcome, nameOf } = drawing;
  const standing = { [place]: true, up: waitingFor.includes(seat), won: outcome?.winners.includes(seat) };
  return html`<div
    part="seat"
    id="seat-${seat}"
    class=${classes(standing)}
    role="group"
    aria-label=${nameOf(seat)}
  >
    ${contents}
  </div>`;
}

function renderPlate({ figures, badge, colour }: FullSeat, seat: Seat, drawing: Drawing): TemplateResult {
  const { nameOf, teams, waitingFor, say, seat: viewer } = drawing;
  const team = teams?.findIndex((members) => members.includes(seat)) ?? -1;
  const isPartner = viewer !== null && viewer !== seat && teams?.[team]?.includes(viewer);
  return html`<p class="plate" data-team=${team < 0 ? nothing : team % 4}>
    <span class="who">
      ${colour && html`<b part="disc" data-colour=${colour} role="img" aria-label=${say.colour(colour)}></b>`}
      ${seatName(nameOf(seat))}
    </span>
    ${team < 0 ? nothing : html`<small class="team">${isPartner ? say.partner : say.team(team + 1)}</small>`}
    ${figures.length > 0 ? html`<span class="figures">${figures.map((figure) => renderFigure(figure, drawing))}</span>` : nothing}
    ${badge ? html`<small part="badge">${badge}</small>` : nothing}
    ${waitingFor.includes(seat) ? html`<span class="spoken">${say.toMove}</span>` : nothing}
  </p>`;
}

function renderFigure({ label, value }: Figure, { language }: Drawing): TemplateResult {
  const text = typeof value === "number" ? writeNumber(value, language) : value;
  return html`<span part="figure"><small>${label}</small> <b>${text}</b></span>`;
}
