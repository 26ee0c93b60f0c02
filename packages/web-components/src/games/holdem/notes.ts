import {
  at,
  handPhrases,
  holdem,
  parseCard,
  PokerHand,
  UNKNOWN,
  wordsIn,
  type Holdem,
  type HoldemView,
  type Language,
  type Ranking,
  type Seat,
} from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import type { Scene } from "../../element/index.ts";
import type { FinishedHand } from "./last-hand.ts";
import { holdemPhrases } from "./phrases.ts";
import { renderCard } from "./pieces.ts";

/** The best five that the viewer has so far. Null before the flop, and once they have folded. */
export function ownRanking({ hole, board, inHand, viewer }: HoldemView): Ranking | null {
  const cards = viewer !== null && inHand[viewer] ? [...(hole[viewer] ?? []), ...board] : [];
  if (cards.length < 5 || cards.length === board.length || cards.includes(UNKNOWN)) return null;
  return new PokerHand(cards.map((code) => parseCard(code))).ranking;
}

/** What the felt has no room for: the viewer's hand by name, whose the side pots are, and the last hand. */
export function renderNotes(scene: Scene<Holdem>, last: FinishedHand | undefined): TemplateResult {
  const { view, language } = scene;
  const own = ownRanking(view);
  return html`${own ? html`<p part="own-hand">${holdemPhrases.in(language).ownHand(handPhrases.in(language).name(own))}</p>` : nothing}
  ${view.pots.length > 1 ? renderSidePots(scene) : nothing} ${last ? renderLastHand(last, language) : nothing}`;
}

function renderSidePots({ view: { pots }, nameOf, language }: Scene<Holdem>): TemplateResult {
  const say = holdemPhrases.in(language);
  return html`<ul part="side-pots">
    ${pots.map(({ chips, contenders, winners }, number) => {
      const whose =
        winners.length > 0
          ? say.potWon(number === 0, winners.map(nameOf))
          : say.potFor(number === 0, contenders.map(nameOf));
      return html`<li><b>${say.amount(chips)}</b> ${whose}</li>`;
    })}
  </ul>`;
}

/** It holds only what the whole table saw, since the screen may have been passed on. */
function renderLastHand({ view, names }: FinishedHand, language: Language): TemplateResult {
  const [say, words] = [holdemPhrases.in(language), wordsIn(language, holdem)];
  const tell = (happening: Holdem["happening"]): string =>
    words.tell(happening, (seat: Seat) => at(names, seat));
  const streets = [...new Set(view.history.map(({ street }) => street))].map((street) => {
    const bets = view.history.filter((action) => action.street === street);
    return html`<p>
      <b>${say.street(street)}</b> ${bets.map((action) => tell({ ...action, type: "acted" })).join(" ")}
    </p>`;
  });
  const shown = (view.showdown ?? []).flatMap((ranking, seat) =>
    ranking ? tell({ type: "shown", seat, cards: [...(view.hole[seat] ?? [])], ranking }) : [],
  );
  const awards = view.pots.map((pot, number) =>
    tell({ ...pot, type: "awarded", number, of: view.pots.length }),
  );
  return html`<details part="last-hand">
    <summary>${say.lastHand(view.hand)}</summary>
    <div role="group" aria-label=${say.board}>${view.board.map((code) => renderCard(code, null))}</div>
    ${streets}
    <p>${shown.join(" ")} <b>${awards.join(" ")}</b></p>
  </details>`;
}
