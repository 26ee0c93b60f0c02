import type { AmountRange, Holdem, HoldemView } from "@parlour/core";
import { amountText } from "@parlour/core/internal/cards";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button, type Scene } from "../../element/index.ts";

const NO_RAISE: AmountRange = { move: "raise", min: 0, max: 0 };

interface Bettor {
  /** The total chosen for a raise, in chips, if one has been. */
  readonly total: number | undefined;
  size(total: number): void;
  play(move: string): unknown;
}

/** Fold, call and raise over the means to size a raise. All keep their places, and the focus, when they can't be used. */
export function renderBetting({ view, moves, amount }: Scene<Holdem>, bettor: Bettor): TemplateResult {
  const range = amount ?? NO_RAISE;
  const total = within(range, bettor.total ?? range.min);
  const stay = moves.find((move) => move === "deal" || move === "check" || move === "call");
  const raise = total === range.max ? "All in" : view.price > 0 ? "Raise to" : "Bet";
  return html`${button("Fold", "fold", moves.includes("fold"), () => bettor.play("fold"))}
  ${button(stayLabel(view, stay), "move call", stay !== undefined, () => stay && bettor.play(stay))}
  ${button(amount ? `${raise} ${amountText(total / chipsPerUnit(view))}` : "Raise", "move raise", amount !== null, () => bettor.play(`raise ${total}`))}
  ${renderSizing(view, range, total, bettor)}`;
}

function stayLabel({ toCall, toMove }: HoldemView, move: string | undefined): string {
  if (toMove === null) return "Deal";
  return move === "call" ? `Call ${amountText(toCall)}` : move ? "Check" : "Call";
}

function renderSizing(view: HoldemView, range: AmountRange, total: number, bettor: Bettor): TemplateResult {
  const { min, max } = range;
  const isOn = max > min;
  const ofPot = (share: number): number =>
    Math.floor((view.price + share * (view.pot + view.toCall)) * chipsPerUnit(view));
  const sizes = { "½ pot": ofPot(0.5), Pot: ofPot(1), "All in": max };
  const size = ({ target }: Event): void => {
    const { valueAsNumber, validity } = target as HTMLInputElement;
    if (validity.valid) bettor.size(valueAsNumber);
  };
  // A number that is still being typed may be out of range, so it is only put right when it is left.
  const settle = ({ target }: Event): void => {
    const field = target as HTMLInputElement;
    const settled = within(range, Math.round(field.valueAsNumber) || total);
    field.value = String(settled);
    bettor.size(settled);
  };
  return html`<div part="amount">
    ${Object.entries(sizes).map(([label, chips]) =>
      button(label, "size", isOn, () => {
        bettor.size(chips);
      }),
    )}
    <input
      part="slider"
      type="range"
      aria-label="Size of the raise"
      min=${min}
      max=${max}
      .value=${live(String(total))}
      ?disabled=${!isOn}
      @input=${size}
    />
    <input
      type="number"
      aria-label="Raise to"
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

function within({ min, max }: AmountRange, total: number): number {
  return Math.max(min, Math.min(total, max));
}

function chipsPerUnit({ options }: HoldemView): number {
  return 10 ** options.decimals;
}
