import { at, capitalised, handPhrases, range, type Holdem, type HoldemView } from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import { band, closingBand, type Scene } from "../../element/index.ts";
import { renderCard, renderChips } from "./pieces.ts";
import { renderSeat } from "./seat.ts";
import { holdemPhrases } from "./phrases.ts";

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
      <div part="board" role="group" aria-label=${holdemPhrases.in(scene.language).board}>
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

/** After a showdown, the best five of whoever won the main pot. Null if nobody is known to have won it with a hand. */
function winningCardsIn({ showdown, pots }: HoldemView): readonly string[] | null {
  const cards = (pots[0]?.winners ?? []).flatMap((seat) => showdown?.[seat]?.best ?? []);
  return cards.length > 0 ? cards : null;
}

function handBand({ view, nameOf, language }: Scene<Holdem>): TemplateResult {
  const { hand, street, pot, pots, showdown, options } = view;
  const say = holdemPhrases.in(language);
  if (street === null) return band(say.aim, say.title);
  const overline = say.hand(hand, options.hands);
  if (pot > 0) return band(`${overline} · ${say.street(street)}`, say.pot(pot));
  const [winner, another] = pots[0]?.winners ?? [];
  // A hand history may not say who won.
  if (winner === undefined) return band(overline, say.title);
  const result =
    another === undefined ? (pots.length > 1 ? say.winsMainPot : say.wins)(nameOf(winner)) : say.split;
  const shown = showdown?.filter((ranking) => ranking !== null) ?? [];
  const best = showdown?.[winner];
  return band(best ? capitalised(handPhrases.in(language).name(best, shown)) : overline, result);
}

/** Where there are side pots, each says who is playing for it, and in the end who won it. */
function renderPots({ view: { pots }, nameOf, language }: Scene<Holdem>): TemplateResult {
  const say = holdemPhrases.in(language);
  return html`<ul part="pots" aria-label=${say.pots} tabindex=${pots.length > 2 ? 0 : nothing}>
    ${pots.map(({ chips, contenders, winners }, number) => {
      const whose =
        winners.length > 0
          ? say.potWon(number === 0, winners.map(nameOf))
          : say.potFor(number === 0, contenders.map(nameOf));
      return html`<li>
        ${renderChips(chips, say)} ${pots.length > 1 ? html`<small>${whose}</small>` : nothing}
      </li>`;
    })}
  </ul>`;
}
