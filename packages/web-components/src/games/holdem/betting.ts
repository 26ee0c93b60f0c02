import type { AmountRange, Holdem, HoldemView } from "@parlour/core";
import { inChips, nearestIn, totalForShare } from "@parlour/core/internal/cards";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button, type Scene } from "../../element/index.ts";
import { holdemPhrases, type HoldemPhrases } from "./phrases.ts";

const NO_RAISE: AmountRange = { move: "raise", min: 0, max: 0 };

interface Bettor {
  /** The total chosen for a raise, in chips, if one has been. */
  readonly total: number | undefined;
  size(total: number): void;
  play(move: string): unknown;
}

/** Fold, call and raise over the means to size a raise. All keep their places, and the focus, when they can't be used. */
export function renderBetting(
  { view, moves, amount, language }: Scene<Holdem>,
  bettor: Bettor,
): TemplateResult {
  const say = holdemPhrases.in(language);
  const range = amount ?? NO_RAISE;
  const total = nearestIn(range, bettor.total ?? range.min);
  const stay = moves.find((move) => move === "deal" || move === "check" || move === "call");
  const raise = total === range.max ? say.allInFor : view.price > 0 ? say.raiseTo : say.bet;
  return html`${button(say.fold, "fold", moves.includes("fold"), () => bettor.play("fold"))}
  ${button(stayLabel(view, stay, say), "move call", stay !== undefined, () => stay && bettor.play(stay))}
  ${button(amount ? raise(total / inChips(view, 1)) : say.raise, "move raise", amount !== null, () => bettor.play(`raise ${total}`))}
  ${renderSizing(view, range, total, bettor, say)}`;
}

function stayLabel({ toCall, toMove }: HoldemView, move: string | undefined, say: HoldemPhrases): string {
  if (toMove === null) return say.deal;
  return move === "call" ? say.callFor(toCall) : move ? say.check : say.call;
}

function renderSizing(
  view: HoldemView,
  range: AmountRange,
  total: number,
  bettor: Bettor,
  say: HoldemPhrases,
): TemplateResult {
  const { min, max } = range;
  const isOn = max > min;
  const sizes = [
    [say.halfPot, totalForShare(view, 0.5)],
    [say.wholePot, totalForShare(view, 1)],
    [say.allIn, max],
  ] as const;
  const size = ({ target }: Event): void => {
    const { valueAsNumber, validity } = target as HTMLInputElement;
    if (validity.valid) bettor.size(valueAsNumber);
  };
  // A number that is still being typed may be out of range, so it is only put right when it is left.
  const settle = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const settled = nearestIn(range, Math.round(field.valueAsNumber) || total);
    field.value = String(settled);
    bettor.size(settled);
  };
  return html`<div part="amount">
    ${sizes.map(([label, chips]) =>
      button(label, "size", isOn, () => {
        bettor.size(chips);
      }),
    )}
    <input
      part="slider"
      type="range"
      aria-label=${say.slider}
      min=${min}
      max=${max}
      .value=${live(String(total))}
      ?disabled=${!isOn}
      @input=${size}
    />
    <input
      type="number"
      aria-label=${say.total}
      required
      min=${min}
      max=${max}
      .value=${total > 0 ? String(total) : ""}
      ?disabled=${!isOn}
      @input=${size}
      @change=${settle}
    />
  </div>`;
}
