import {
  bestOf,
  capitalised,
  handPhrases,
  type Poker,
  type PokerCategory,
  type Ranking,
} from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import { band, emptyHand, heldCard, pile, threeDecks, type Scene } from "../../element/index.ts";
import "../../pieces/playing-card.ts";
import { pokerPhrases } from "./phrases.ts";

/** How many of a ranking's `best` cards to lift: the others are kickers. */
const LIFTED: Record<PokerCategory, number> = {
  "royal-flush": 5,
  "straight-flush": 5,
  "four-of-a-kind": 4,
  "full-house": 5,
  flush: 5,
  straight: 5,
  "three-of-a-kind": 3,
  "two-pair": 4,
  pair: 2,
  "high-card": 1,
};

/** The last hand, or at the end the best, over a ladder of the categories that counts the hands so far. */
export function renderBoard({
  view: { hands, cardsLeft },
  outcome,
  opening,
  language,
}: Scene<Poker>): TemplateResult {
  const [say, names] = [pokerPhrases.in(language), handPhrases.in(language)];
  const last = hands.at(-1);
  const hand = outcome ? bestOf(hands) : last;
  const deck = pile("deck", cardsLeft, language);
  const headline = (shown: Ranking): TemplateResult =>
    band((outcome ? say.best : say.numbered)(hands.indexOf(shown) + 1), capitalised(names.name(shown)), deck);
  return html`${hand ? headline(hand) : band(say.aim, say.title, deck)}
    <div class="hand ${hand === last ? "" : "earlier"}" role="group" aria-label=${say.hand}>
      ${hand ? renderHand(hand, say.high) : emptyHand(5)}
    </div>
    <ol part="ladder" aria-label=${say.ladder}>
      ${(Object.keys(LIFTED) as PokerCategory[]).map((category) => {
        const count = hands.filter((dealt) => dealt.category === category).length;
        return html`<li aria-current=${category === hand?.category}>
          ${names.category(category)} <b>${count || nothing}</b>
        </li>`;
      })}
    </ol>
    ${threeDecks(opening.happenings, language)}`;
}

function renderHand(
  { cards, best, category, high, pairs = [high] }: Ranking,
  label: string,
): TemplateResult[] {
  const lifted = best.slice(0, LIFTED[category]);
  return cards.map((code) => heldCard(code, lifted.includes(code), pairs.includes(code) ? label : undefined));
}
