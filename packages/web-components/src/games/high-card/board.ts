import { at, range, type HighCard, type Seat } from "@parlour/core";
import { html, type TemplateResult } from "lit";
import {
  band,
  closingBand,
  emptyHand,
  heldCard,
  pile,
  shortName,
  threeDecks,
  type Scene,
} from "../../element/index.ts";
import "../../pieces/playing-card.ts";
import { highCardPhrases } from "./phrases.ts";

/** Two hands across the band, with the viewer's nearest to the buttons. */
export function renderBoard(scene: Scene<HighCard>): TemplateResult {
  const deck = pile("deck", scene.view.cardsLeft, scene.language);
  return html`<div class="board">
      ${renderSeat(scene, scene.nearest)} ${closingBand(scene, deck) ?? roundBand(scene, deck)}
      ${renderSeat(scene, 1 - scene.nearest)}
    </div>
    ${threeDecks(scene.opening.happenings, scene.language)}`;
}

function roundBand(
  { view: { roundWinners, options }, nameOf, language }: Scene<HighCard>,
  deck: unknown,
): TemplateResult {
  const say = highCardPhrases.in(language);
  const winner = roundWinners.at(-1);
  if (winner === undefined) return band(say.aim, say.title, deck);
  const round = say.round(roundWinners.length, options.rounds);
  return band(round, winner === null ? say.tie : say.takesIt(shortName(nameOf(winner))), deck);
}

function renderSeat({ view, nameOf, outcome, language }: Scene<HighCard>, seat: Seat): TemplateResult {
  const { hands, roundWinners, wins, options } = view;
  const say = highCardPhrases.in(language);
  const hand = hands[seat];
  // Under the headline for the whole game, only its winner's card may shine.
  const shines = roundWinners.at(-1) === seat && (outcome?.winners.includes(seat) ?? true);
  const cards = hand?.cards.map((code) => {
    if (code === hand.highest) return heldCard(code, shines, say.high);
    return heldCard(code, false, code === hand.lowest ? say.low : undefined);
  });
  return html`<div part="seat" role="group" aria-label=${nameOf(seat)}>
    <bdi part="name">${nameOf(seat)}</bdi>
    <div class="hand">${cards ?? emptyHand(options.cards)}</div>
    <div part="rounds" role="img" aria-label=${say.roundsWon(at(wins, seat))}>
      ${range(options.rounds).map((round) => html`<i class=${resultFor(seat, roundWinners[round])}></i>`)}
    </div>
  </div>`;
}

function resultFor(seat: Seat, winner: Seat | null | undefined): string {
  if (winner === undefined) return "";
  return winner === seat ? "won" : "missed";
}
