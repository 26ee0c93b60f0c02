import type { LaidCardView, Seat, War, WarView } from "@parlour/core";
import { at, range } from "@parlour/core/internal";
import { html, nothing, type TemplateResult } from "lit";
import type { Scene } from "../../base/index.ts";
import { badge, headline, overline } from "./labels.ts";

/** Two rows of seats that face each other, with the first seat nearest to the buttons. */
export function renderBoard(scene: Scene<War>): TemplateResult {
  const { view, outcome } = scene;
  const seats = range(view.cardCounts.length).map((seat) => renderSeat(scene, seat));
  const nearCount = Math.floor(seats.length / 2);
  return html`<div
    class="board"
    data-across=${seats.length - nearCount}
    data-result=${outcome ? "over" : (view.battle.result ?? "")}
  >
    <div class="near side">${seats.slice(0, nearCount)}</div>
    <div class="middle">
      <p part="headline"><small>${overline(scene)}</small> <b>${headline(scene)}</b></p>
      ${renderSpoils(view)}
    </div>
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
  return html`<div part="seat" class=${standing} role="group" aria-label=${name}>
    <p class="plate">
      <bdi part="name">${name}</bdi> ${showsLevels ? html`<small>${options.levels[seat]}</small>` : nothing}
    </p>
    ${renderPile(`seat-${seat}`, at(cardCounts, seat))}
    <div class="lane">
      ${at(battle.laid, seat).map((laid) => renderLaid(scene.view, seat, laid))}
      ${mark && html`<b part="badge">${mark}</b>`}
    </div>
  </div>`;
}

/** `data-from` and `data-to` name the piles that a card has just come from and is bound for, if any. */
function renderLaid({ battle }: WarView, seat: Seat, { card, isSpy, round }: LaidCardView): TemplateResult {
  const from = round === battle.warRounds ? `seat-${seat}` : nothing;
  const to = battle.result === "exhausted" ? "spoils" : `seat-${battle.winner ?? seat}`;
  return html`<span class="laid ${isSpy ? "spy" : card ? "up" : "down"}">
    <playing-card
      part="card"
      card=${card ?? nothing}
      data-from=${from}
      data-to=${battle.isSettled ? to : nothing}
    ></playing-card>
    ${isSpy ? html`<b>Spy</b>` : nothing}
  </span>`;
}

/** Spoils that have been won stay in view with the rest of the battle. */
function renderSpoils({ spoils, battle: { spoilsWon, winner } }: WarView): unknown {
  if (spoils + spoilsWon === 0) return nothing;
  const isWon = spoilsWon > 0 && winner !== null;
  return html`<div part="spoils" class=${isWon ? "won" : ""}>
    <small>${isWon ? "Spoils won" : "Spoils"}</small>
    ${renderPile("spoils", spoils + spoilsWon, isWon ? `seat-${winner}` : undefined)}
  </div>`;
}

function renderPile(id: string, count: number, to?: string): TemplateResult {
  return html`<div class="pile" id=${id} data-depth=${Math.min(Math.ceil((count - 1) / 12), 2)}>
    ${count > 0 ? html`<playing-card part="card" aria-hidden="true" data-to=${to ?? nothing}></playing-card>` : nothing}
    <b part="count">${count}<span class="spoken"> in the pile</span></b>
  </div>`;
}
