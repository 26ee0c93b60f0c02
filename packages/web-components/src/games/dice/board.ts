import { at, type Dice, type Seat } from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import { band, closingBand, shortName, type Scene } from "../../element/index.ts";
import "../../pieces/game-die.ts";
import { dicePhrases } from "./phrases.ts";

/** The two dice side by side, over a track on which the counters race to 0. */
export function renderBoard(scene: Scene<Dice>): TemplateResult {
  const { counters } = scene.view;
  return html`${closingBand(scene) ?? roundBand(scene)}
    <div class="seats">${counters.map((_, seat) => renderSeat(scene, seat))}</div>
    <div class="race">${counters.map((_, seat) => renderTrack(scene, seat))}</div>`;
}

function roundBand({ view: { rounds, roundWinner }, nameOf, language }: Scene<Dice>): TemplateResult {
  const say = dicePhrases.in(language);
  if (rounds === 0) return band(say.aim, say.title);
  return band(say.round(rounds), roundWinner === null ? say.tie : say.higher(shortName(nameOf(roundWinner))));
}

function renderSeat({ view: { dice, roundWinner }, nameOf }: Scene<Dice>, seat: Seat): TemplateResult {
  const hasWon = roundWinner === seat;
  return html`<div part="seat" role="group" aria-label=${nameOf(seat)}>
    <bdi part="name">${nameOf(seat)}</bdi>
    <div class="tray">
      <game-die part="die" value=${dice[seat] ?? nothing}></game-die>
      ${roundWinner === null ? nothing : html`<b part="badge" class="label ${hasWon ? "gold" : ""}">${hasWon ? "−1" : "+1"}</b>`}
    </div>
  </div>`;
}

function renderTrack({ view: { counters }, nameOf, language }: Scene<Dice>, seat: Seat): TemplateResult {
  const counter = at(counters, seat);
  const length = counters.reduce((sum, each) => sum + each);
  // Set as a property, since a strict content security policy refuses a style attribute.
  return html`<bdi part="name">${nameOf(seat)}</bdi>
    <div part="track" .style=${`--gone: ${1 - counter / length}`}>
      <b part="counter"><span class="spoken">${dicePhrases.in(language).isAt} </span>${counter}</b>
    </div>`;
}
