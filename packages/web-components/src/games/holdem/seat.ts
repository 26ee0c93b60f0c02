import { at, handPhrases, type Holdem, type HoldemView, type Language, type Seat } from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import { seatName, type Scene } from "../../element/index.ts";
import { ownRanking } from "./notes.ts";
import { renderCard, renderChips } from "./pieces.ts";
import { holdemPhrases } from "./phrases.ts";

/** A longer stack needs its whole line. */
const LONGEST_BESIDE_POSITION = 5;

/** A seat's cards and bet, over a plate with its name and stack. */
export function renderSeat(
  { view, nameOf, seat: viewer, language }: Scene<Holdem>,
  seat: Seat,
  chair: string,
  winningCards: readonly string[] | null,
): TemplateResult {
  const { hole, inHand, stacks, bets, positions, toMove, street } = view;
  const say = holdemPhrases.in(language);
  const cards = hole[seat] ?? (inHand[seat] && street ? [null, null] : []);
  const [bet, won, note] = [at(bets, seat), winningsOf(view, seat), noteOn(view, seat, language)];
  const stack = at(stacks, seat);
  // A hand history may leave a stack out, and the number that stands in for it means nothing.
  const stackText = view.options.recorded?.unknownStacks?.includes(seat) ? "?" : say.amount(stack);
  const hasWonOnlyASidePot = won > 0 && !view.pots[0]?.winners.includes(seat);
  const standing = [
    toMove === seat && "up",
    street && !inHand[seat] && "away",
    won > 0 && "won",
    viewer === seat && "own",
  ];
  return html`<div
    part="seat"
    id="seat-${seat}"
    class=${standing.filter(Boolean).join(" ")}
    role="group"
    aria-label=${nameOf(seat)}
    data-chair=${chair}
    .style=${`grid-area: c${chair}`}
  >
    <div class="hole">
      ${cards.map((code) => renderCard(code, inHand[seat] && !hasWonOnlyASidePot ? winningCards : null))}
    </div>
    <p class="deed">
      ${note && html`<small part="badge" .style=${`--length: ${note.length}`}>${note}</small>`}
      ${won > 0 ? renderChips(won, say, "+") : bet > 0 ? renderChips(bet, say) : nothing}
    </p>
    <p class="plate ${stackText.length > LONGEST_BESIDE_POSITION ? "rich" : ""}">
      ${seatName(nameOf(seat))}
      <b part="stack" .style=${`--length: ${stackText.length}`}
        >${stackText}<span class="spoken"> ${say.chips(stack)}</span></b
      >
      ${view.button === seat ? html`<abbr part="dealer" role="img" aria-label=${say.button}>D</abbr>` : html`<small>${positions[seat]}</small>`}
    </p>
  </div>`;
}

function winningsOf({ pots }: HoldemView, seat: Seat): number {
  return pots.reduce((sum, { winners, shares }) => sum + (shares[winners.indexOf(seat)] ?? 0), 0);
}

/** What the seat showed, how it stands, what the viewer holds, or else what it last did on this street. */
function noteOn(view: HoldemView, seat: Seat, language: Language): string | undefined {
  const say = holdemPhrases.in(language);
  const { showdown, allIn, folded, stacks, history, street, pot, seating, viewer } = view;
  const category = showdown?.[seat]?.category;
  if (category) return handPhrases.in(language).category(category);
  if (allIn[seat]) return say.allIn;
  if (seating[seat] === "left" || seating[seat] === "empty") return say.left;
  if (seating[seat] === "sitting-out" && (pot === 0 || !view.inHand[seat])) return say.sittingOut;
  if (folded[seat]) return say.folded;
  if (stacks[seat] === 0) return say.out;
  const own = seat === viewer && ownRanking(view);
  if (own) return handPhrases.in(language).category(own.category);
  const last = history.findLast((action) => action.seat === seat && action.street === street);
  return last && pot > 0 ? say.did(last.kind) : undefined;
}
