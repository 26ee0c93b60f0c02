import { UNKNOWN } from "@parlour/core";
import { html, nothing, type TemplateResult } from "lit";
import "../../pieces/playing-card.ts";
import type { HoldemPhrases } from "./phrases.ts";

/** Face down for null, and for a card that nobody knows. At a showdown the winning cards are lit, and the rest dimmed. */
export function renderCard(code: string | null, winningCards: readonly string[] | null): TemplateResult {
  const light = winningCards && (code && winningCards.includes(code) ? "lit" : "dim");
  return html`<span class="place ${light ?? ""}">
    <playing-card part="card" card=${code && code !== UNKNOWN ? code : nothing}></playing-card>
  </span>`;
}

/** An amount beside a chip, whose colour goes by its number of digits. */
export function renderChips(amount: number, say: HoldemPhrases, sign = ""): TemplateResult {
  const digits = Math.min(String(Math.floor(amount)).length, 4);
  const text = sign + say.amount(amount);
  return html`<b part="chips" class=${text.length > 5 ? "long" : ""} .style=${`--length: ${text.length}`}
    ><i data-digits=${digits}></i>${text}</b
  >`;
}
