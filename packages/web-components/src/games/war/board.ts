import { at, range, type LaidCardView, type Seat, type War } from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import { band, closingBand, pile, seatName, type Scene } from "../../element/index.ts";
import "../../pieces/playing-card.ts";
import { badge, headline, overline } from "./labels.ts";
import { warPhrases } from "./phrases.ts";

/** Two rows of seats that face each other, with the viewer's nearest to the buttons. */
export function renderBoard(scene: Scene<War>): TemplateResult {
  const { view, nearest } = scene;
  const { length } = view.cardCounts;
  const seats = range(length).map((place) => renderSeat(scene, (nearest + place) % length));
  const nearCount = Math.floor(seats.length / 2);
  const spoils = renderSpoils(scene);
  return html`<div
    class="board"
    data-across=${seats.length - nearCount}
    data-result=${view.battle.result ?? ""}
  >
    <div class="near side">${seats.slice(0, nearCount)}</div>
    ${closingBand(scene, spoils) ?? band(overline(scene), headline(scene), spoils)}
    <div class="far side">${seats.slice(nearCount)}</div>
    <div class="sweep" aria-hidden="true"></div>
  </div>`;
}

function renderSeat(scene: Scene<War>, seat: Seat): TemplateResult {
  const { battle, cardCounts, options } = scene.view;
  const say = warPhrases.in(scene.language);
  const name = scene.nameOf(seat);
  const mark = badge(scene, seat);
  const showsLevels = options.levels.some((level) => level !== "beginner");
  const hasWon = battle.winner === seat;
  const standing = hasWon ? "won" : battle.contenders.includes(seat) ? "" : "beaten";
  const laid = at(battle.laid, seat);
  const cards = laid.map((card) => renderLaid(scene, seat, card, laid.at(-1)?.round ?? 0));
  return html`<div part="seat" class=${standing} role="group" aria-label=${name}>
    <p class="plate">
      ${seatName(name)} ${showsLevels ? html`<small>${say.level(at(options.levels, seat))}</small>` : nothing}
      ${scene.outcome?.winners.includes(seat) ? html`<b part="badge" class="label gold">${say.winner}</b>` : nothing}
    </p>
    ${pile(`seat-${seat}`, at(cardCounts, seat), scene.language)}
    <div class="lane" data-from="seat-${seat}">
      ${cards.length > 0 ? cards : html`<span class="place"></span>`}
      ${mark && html`<b part="badge" class="label ${hasWon ? "gold" : ""}">${mark}</b>`}
    </div>
  </div>`;
}

/** `data-to` names the pile that a card is bound for, once the battle is settled. */
function renderLaid(
  { view: { battle }, language }: Scene<War>,
  seat: Seat,
  { card, isSpy, round }: LaidCardView,
  lastRound: number,
): TemplateResult {
  const to = battle.result === "exhausted" ? "spoils" : `seat-${battle.winner ?? seat}`;
  // A long war keeps only its last round spread out, beside the card that led to it.
  const isPiledUp = round < lastRound - (card ? 1 : 0);
  return html`<span class="laid ${isSpy ? "spy" : isPiledUp ? "piled" : card ? "up" : "down"}">
    <playing-card
      part="card"
      card=${card ?? nothing}
      ?data-new=${round === battle.warRounds}
      data-to=${battle.isSettled ? to : nothing}
    ></playing-card>
    ${isSpy ? html`<b class="label gold">${warPhrases.in(language).spyCard}</b>` : nothing}
  </span>`;
}

function renderSpoils({ view: { spoils }, language }: Scene<War>): unknown {
  return spoils === 0
    ? nothing
    : html`<div part="spoils">
        <small>${warPhrases.in(language).spoils}</small> ${pile("spoils", spoils, language)}
      </div>`;
}
