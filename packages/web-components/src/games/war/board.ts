import type { LaidCardView, Seat, War, WarView } from "@parlour/core";
import { at, range } from "@parlour/core/internal/basics";
import { html, nothing, type TemplateResult } from "lit";
import { band, closingBand, type Scene } from "../../element/index.ts";
import { pile } from "../../pieces/pile.ts";
import { badge, headline, overline } from "./labels.ts";

/** Two rows of seats that face each other, with the first seat nearest to the buttons. */
export function renderBoard(scene: Scene<War>): TemplateResult {
  const { view, outcome } = scene;
  const seats = range(view.cardCounts.length).map((seat) => renderSeat(scene, seat));
  const nearCount = Math.floor(seats.length / 2);
  const spoils = renderSpoils(view);
  return html`<div
    class="board"
    data-across=${seats.length - nearCount}
    data-result=${outcome ? "over" : (view.battle.result ?? "")}
  >
    <div class="near side">${seats.slice(0, nearCount)}</div>
    ${closingBand(scene, spoils) ?? band(overline(scene), headline(scene), spoils)}
    <div class="far side">${seats.slice(nearCount)}</div>
    <div class="sweep" aria-hidden="true"></div>
  </div>`;
}

function renderSeat(scene: Scene<War>, seat: Seat): TemplateResult {
  const { battle, cardCounts, options } = scene.view;
  const name = scene.nameOf(seat);
  const mark = badge(scene, seat);
  const showsLevels = options.levels.some((level) => level !== "beginner");
  const hasWon = scene.outcome?.winners.includes(seat) ?? battle.winner === seat;
  const standing = hasWon ? "won" : battle.contenders.includes(seat) ? "" : "beaten";
  const cards = at(battle.laid, seat).map((laid) => renderLaid(scene.view, seat, laid));
  return html`<div part="seat" class=${standing} role="group" aria-label=${name}>
    <p class="plate">
      <bdi part="name">${name}</bdi> ${showsLevels ? html`<small>${options.levels[seat]}</small>` : nothing}
    </p>
    ${pile(`seat-${seat}`, at(cardCounts, seat))}
    <div class="lane">
      ${cards.length > 0 ? cards : html`<span class="place"></span>`}
      ${mark && html`<b part="badge" class="label ${hasWon ? "gold" : ""}">${mark}</b>`}
    </div>
  </div>`;
}

/** `data-to` names the pile that a card is bound for, once the battle is settled. */
function renderLaid({ battle }: WarView, seat: Seat, { card, isSpy, round }: LaidCardView): TemplateResult {
  const to = battle.result === "exhausted" ? "spoils" : `seat-${battle.winner ?? seat}`;
  return html`<span class="laid ${isSpy ? "spy" : card ? "up" : "down"}">
    <playing-card
      part="card"
      card=${card ?? nothing}
      ?data-new=${round === battle.warRounds}
      data-to=${battle.isSettled ? to : nothing}
    ></playing-card>
    ${isSpy ? html`<b class="label gold">Spy</b>` : nothing}
  </span>`;
}

/** Spoils that have been won stay in view with the rest of the battle. */
function renderSpoils({ spoils, battle: { spoilsWon, winner } }: WarView): unknown {
  if (spoils + spoilsWon === 0) return nothing;
  const isWon = spoilsWon > 0 && winner !== null;
  return html`<div part="spoils">
    <small>${isWon ? "Spoils won" : "Spoils"}</small>
    ${pile("spoils", spoils + spoilsWon, isWon ? `seat-${winner}` : undefined)}
  </div>`;
}
