import type { Poker, PokerCategory, Ranking } from "@parlour/core";
import { capitalised } from "@parlour/core/internal/basics";
import { bestOf, nameOfHand } from "@parlour/core/internal/cards";
import { html, nothing, type TemplateResult } from "lit";
import { band, type Scene } from "../../element/index.ts";
import { emptyHand, heldCard } from "../../pieces/hand.ts";
import { pile } from "../../pieces/pile.ts";
import { threeDecks } from "../../pieces/three-decks.ts";

/** Each category's title, and how many of a ranking's `best` cards to lift: the others are kickers. */
const RUNGS: Record<PokerCategory, readonly [title: string, lifted: number]> = {
  "royal-flush": ["Royal flush", 5],
  "straight-flush": ["Straight flush", 5],
  "four-of-a-kind": ["Four of a kind", 4],
  "full-house": ["Full house", 5],
  flush: ["Flush", 5],
  straight: ["Straight", 5],
  "three-of-a-kind": ["Three of a kind", 3],
  "two-pair": ["Two pair", 4],
  pair: ["Pair", 2],
  "high-card": ["High card", 1],
};

/** The last hand, or at the end the best, over a ladder of the categories that counts the hands so far. */
export function renderBoard({ view: { hands, cardsLeft }, outcome, opening }: Scene<Poker>): TemplateResult {
  const last = hands.at(-1);
  const hand = outcome ? bestOf(hands) : last;
  const deck = pile("deck", cardsLeft);
  const headline = (shown: Ranking): TemplateResult =>
    band(
      `Hand ${hands.indexOf(shown) + 1}${outcome ? ", the best" : ""}`,
      capitalised(nameOfHand(shown)),
      deck,
    );
  return html`${hand ? headline(hand) : band("Five cards at a time", "Poker hands", deck)}
    <div class="hand ${hand === last ? "" : "earlier"}" role="group" aria-label="Hand">
      ${hand ? renderHand(hand) : emptyHand(5)}
    </div>
    <ol part="ladder" aria-label="Hands so far, by category">
      ${Object.entries(RUNGS).map(([category, [title]]) => {
        const count = hands.filter((dealt) => dealt.category === category).length;
        return html`<li aria-current=${category === hand?.category}>${title} <b>${count || nothing}</b></li>`;
      })}
    </ol>
    ${threeDecks(opening.happenings)}`;
}

function renderHand({ cards, best, category, high, pairs = [high] }: Ranking): TemplateResult[] {
  const lifted = best.slice(0, RUNGS[category][1]);
  return cards.map((code) =>
    heldCard(code, lifted.includes(code), pairs.includes(code) ? "High" : undefined),
  );
}
