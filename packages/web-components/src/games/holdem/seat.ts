import type { Holdem, HoldemView, Seat } from "@parlour/core";
import { at, capitalised } from "@parlour/core/internal/basics";
import { amountText } from "@parlour/core/internal/cards";
import { html, nothing, type TemplateResult } from "lit";
import type { Scene } from "../../element/index.ts";
import { renderCard, renderChips } from "./pieces.ts";

/** A seat's cards and bet, over a plate with its name and stack. */
export function renderSeat(
  { view, nameOf, seat: viewer }: Scene<Holdem>,
  seat: Seat,
  chair: string,
  winningCards: readonly string[] | null,
): TemplateResult {
  const { hole, inHand, stacks, bets, positions, toMove, street } = view;
  const cards = hole[seat] ?? (inHand[seat] && street ? [null, null] : []);
  const [bet, won, note] = [at(bets, seat), winningsOf(view, seat), noteOn(view, seat)];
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
      ${note && html`<small part="badge">${note}</small>`}
      ${won > 0 ? renderChips(won, "+") : bet > 0 ? renderChips(bet) : nothing}
    </p>
    <p class="plate">
      <bdi part="name">${nameOf(seat)}</bdi>
      <b part="stack">${amountText(at(stacks, seat))}<span class="spoken"> chips</span></b>
      ${view.button === seat ? html`<abbr part="dealer" role="img" aria-label="Dealer's button">D</abbr>` : html`<small>${positions[seat]}</small>`}
    </p>
  </div>`;
}

function winningsOf({ pots }: HoldemView, seat: Seat): number {
  return pots.reduce((sum, { winners, shares }) => sum + (shares[winners.indexOf(seat)] ?? 0), 0);
}

/** What the seat showed, or how it stands, or else what it last did on this street. */
function noteOn(
  { showdown, allIn, folded, stacks, history, street, pot }: HoldemView,
  seat: Seat,
): string | undefined {
  const category = showdown?.[seat]?.category;
  if (category) return capitalised(category.replaceAll("-", " "));
  if (allIn[seat]) return "All in";
  if (folded[seat]) return "Folded";
  if (stacks[seat] === 0) return "Out";
  const last = history.findLast((action) => action.seat === seat && action.street === street);
  return last && pot > 0 ? capitalised(last.kind) : undefined;
}
