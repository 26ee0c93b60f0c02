import { at, capitalised, handPhrases, range, type Holdem, type HoldemView, type Seat } from "@parlour/core";
import { MOST_HANDS } from "@parlour/core/holdem";
import { html, nothing, type TemplateResult } from "lit";
import { band, closingBand, shortName, type Scene } from "../../element/index.ts";
import { renderCard, renderChips } from "./pieces.ts";
import { renderSeat } from "./seat.ts";
import { holdemPhrases } from "./phrases.ts";

/** The table has ten chairs, clockwise from the viewer's. These are the ones in use, for two seats to ten. */
const CHAIRS = ["05", "037", "0357", "02468", "023578", "0234678", "02345678", "012346789", "0123456789"];

/** The seats in a ring round the board and the pots. */
export function renderBoard(scene: Scene<Holdem>): TemplateResult {
  const { view, nearest } = scene;
  const seats = seatsInUse(view, nearest);
  const chairs = at(CHAIRS, seats.length - 2);
  const rows = 1 + [/[456]/, /[37]/, /[28]/].filter((row) => row.test(chairs)).length;
  const winningCards = winningCardsIn(view);
  // Set as a property, since a strict content security policy refuses a style attribute.
  return html`<div class="ring" data-rows=${rows} .style=${`--rows: ${rows}`}>
    ${seats.toSorted((one, other) => one - other).map((seat) => renderSeat(scene, seat, chairs.charAt(seats.indexOf(seat)), winningCards))}
    <div class="middle">
      ${(view.showdown ? null : closingBand(scene)) ?? handBand(scene)}
      <div part="board" role="group" aria-label=${holdemPhrases.in(scene.language).board}>
        ${range(5).map((index) => {
          const code = view.board[index];
          return code ? renderCard(code, winningCards) : html`<span class="place"></span>`;
        })}
      </div>
      <div class="below">${renderPots(scene)} ${renderStakes(scene)}</div>
    </div>
    <div class="sweep" aria-hidden="true"></div>
  </div>`;
}

/** Clockwise from `first`. Empty seats are left out, so that a few people at a table for ten have all its room. */
function seatsInUse({ seating, positions }: HoldemView, first: Seat): Seat[] {
  const all = range(seating.length).map((place) => (first + place) % seating.length);
  const inUse = all.filter((seat) => positions[seat] ?? !["empty", "left"].includes(at(seating, seat)));
  return inUse.length < 2 ? [...new Set([...inUse, ...all])].slice(0, 2) : inUse;
}

/** After a showdown, the best five of whoever won the main pot. Null if nobody is known to have won it with a hand. */
function winningCardsIn({ showdown, pots }: HoldemView): readonly string[] | null {
  const cards = (pots[0]?.winners ?? []).flatMap((seat) => showdown?.[seat]?.best ?? []);
  return cards.length > 0 ? cards : null;
}

function handBand({ view, outcome, nameOf, language }: Scene<Holdem>): TemplateResult {
  const { hand, street, pot, pots, showdown, options } = view;
  const say = holdemPhrases.in(language);
  if (street === null) return band(say.aim, say.title);
  const overline = options.hands === MOST_HANDS ? say.handNumber(hand) : say.hand(hand, options.hands);
  if (pot > 0) return band(`${overline} · ${say.street(street)}`, say.pot(pot));
  const [winner, another] = pots[0]?.winners ?? [];
  // A hand history may not say who won.
  if (winner === undefined) return band(overline, say.title);
  const wins = pots.length > 1 ? say.winsMainPot : outcome ? say.winsHand : say.wins;
  const result = another === undefined ? wins(shortName(nameOf(winner))) : say.split;
  const shown = showdown?.filter((ranking) => ranking !== null) ?? [];
  const best = showdown?.[winner];
  return band(best ? capitalised(handPhrases.in(language).name(best, shown)) : overline, result);
}

function renderPots({ view: { pots }, language }: Scene<Holdem>): TemplateResult {
  const say = holdemPhrases.in(language);
  // A chip and a gap take the room of three digits.
  const length = pots.reduce((sum, { chips }) => sum + say.amount(chips).length + 3, 1);
  return html`<ul part="pots" aria-label=${say.pots} .style=${`--length: ${length}`}>
    ${pots.map(({ chips }) => html`<li>${renderChips(chips, say)}</li>`)}
  </ul>`;
}

/** The blinds, and when they double. After a last showdown, which keeps the headline, the game's result. */
function renderStakes({ view, outcome, nameOf, language }: Scene<Holdem>): unknown {
  const say = holdemPhrases.in(language);
  if (outcome)
    return view.showdown
      ? html`<b part="stakes" class="result">${say.gameWon(outcome.winners.map(nameOf).map(shortName))}</b>`
      : nothing;
  const blinds = view.blinds.filter((blind) => blind > 0);
  const doubling = view.isEnding ? say.isLastHand : view.doublesAt !== null && say.doublesAt(view.doublesAt);
  return html`<small part="stakes"
    >${[blinds.length > 0 && say.blinds(blinds), doubling].filter(Boolean).join(" · ")}</small
  >`;
}
