import type { Holdem, HoldemView } from "@parlour/core";
import { at, capitalised, listed, range } from "@parlour/core/internal/basics";
import { amountText } from "@parlour/core/internal/cards";
import { html, nothing, type TemplateResult } from "lit";
import { band, closingBand, type Scene } from "../../element/index.ts";
import { renderCard, renderChips } from "./pieces.ts";
import { renderSeat } from "./seat.ts";

/** The table has ten chairs, clockwise from the viewer's. These are the ones in use, for two seats to ten. */
const CHAIRS = ["05", "037", "0357", "02468", "023578", "0234678", "02345678", "012346789", "0123456789"];

/** The seats in a ring round the board and the pots. */
export function renderBoard(scene: Scene<Holdem>): TemplateResult {
  const { view, seat: viewer } = scene;
  const { length } = view.stacks;
  const chairs = at(CHAIRS, length - 2);
  const rows = 1 + [/[456]/, /[37]/, /[28]/].filter((row) => row.test(chairs)).length;
  const winningCards = winningCardsIn(view);
  // Set as a property, since a strict content security policy refuses a style attribute.
  return html`<div class="ring" .style=${`--rows: ${rows}`}>
    ${range(length).map((seat) => renderSeat(scene, seat, chairs.charAt((seat - (viewer ?? 0) + length) % length), winningCards))}
    <div class="middle">
      ${closingBand(scene) ?? handBand(scene)}
      <div part="board" role="group" aria-label="Shared cards">
        ${range(5).map((index) => {
          const code = view.board[index];
          return code ? renderCard(code, winningCards) : html`<span class="place"></span>`;
        })}
      </div>
      ${renderPots(scene)}
    </div>
    <div class="sweep" aria-hidden="true"></div>
  </div>`;
}

/** After a showdown, the best five of whoever won the main pot. Otherwise null. */
function winningCardsIn({ showdown, pots }: HoldemView): readonly string[] | null {
  return showdown && (pots[0]?.winners ?? []).flatMap((seat) => showdown[seat]?.best ?? []);
}

function handBand({ view, nameOf }: Scene<Holdem>): TemplateResult {
  const { hand, street, pot, pots, showdown, options } = view;
  if (street === null) return band("No limit", "Texas hold'em");
  const overline = `Hand ${hand} of ${options.hands}`;
  if (pot > 0) return band(`${overline} · ${capitalised(street)}`, `Pot ${amountText(pot)}`);
  const [winner = 0, another] = pots[0]?.winners ?? [];
  const result =
    another === undefined ? `${nameOf(winner)} wins${pots.length > 1 ? " the main pot" : ""}` : "A split pot";
  return band(showdown ? `${overline} · Showdown` : overline, result);
}

/** Where there are side pots, each says who is playing for it, and in the end who won it. */
function renderPots({ view: { pots }, nameOf }: Scene<Holdem>): TemplateResult {
  return html`<ul part="pots" aria-label="Pots" tabindex=${pots.length > 2 ? 0 : nothing}>
    ${pots.map(({ chips, contenders, winners }, number) => {
      const whose =
        winners.length > 0
          ? `won by ${listed(winners.map(nameOf))}`
          : `for ${listed(contenders.map(nameOf), "or")}`;
      return html`<li>
        ${renderChips(chips)}
        ${pots.length > 1 ? html`<small>${number === 0 ? "Main" : "Side"} pot, ${whose}</small>` : nothing}
      </li>`;
    })}
  </ul>`;
}
