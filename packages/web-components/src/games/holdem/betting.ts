import {
  readNumber,
  writeNumber,
  type AmountRange,
  type Holdem,
  type HoldemView,
  type Reading,
} from "@parlour/core";
import { inChips, totalForShare } from "@parlour/core/holdem";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { button, inputModeFor, type Scene } from "../../element/index.ts";
import { holdemPhrases, type HoldemPhrases } from "./phrases.ts";

const NO_RAISE: AmountRange = { move: "raise", min: 0, max: 0 };

/** A raise's total: in chips from a button or the slider, or as the text that was typed. */
export type Size = number | string;

interface Bettor {
  readonly size: Size | undefined;
  resize(size: Size): void;
  play(move: string): unknown;
}

/** Fold, call and raise over the means to size a raise. All keep their places, and the focus, when they can't be used. */
export function renderBetting(scene: Scene<Holdem>, bettor: Bettor): TemplateResult {
  const { view, moves, amount, decimals, isTooSoon, language } = scene;
  const say = holdemPhrases.in(language);
  const range = amount ?? NO_RAISE;
  const size = (amount && bettor.size) ?? range.min;
  const text = typeof size === "string" ? size : writeNumber(size, language, decimals);
  // The label and the move both come from what the field holds, so the three always agree.
  const reading = readNumber(text, language, { ...range, decimals });
  const total = amount ? reading.value : undefined;
  const stay = moves.find((move) => move === "deal" || move === "check" || move === "call");
  const raise = total === range.max ? say.allInFor : view.price > 0 ? say.raiseTo : say.bet;
  const moveButton = (label: string, part: string, move: string | undefined): TemplateResult =>
    button(label, part, move !== undefined && !isTooSoon, () => move && bettor.play(move));
  if (moves.includes("rebuy"))
    return html`${moveButton(say.decline, "fold", "decline")} ${moveButton(say.rebuy, "move call", "rebuy")}`;
  return html`${moveButton(
    say.fold,
    "fold",
    moves.find((move) => move === "fold"),
  )}
  ${moveButton(stayLabel(view, stay, say), "move call", stay)}
  ${moveButton(total ? raise(total / inChips(view, 1)) : say.raise, "move raise", total ? `raise ${total}` : undefined)}
  ${renderSizing(scene, amount ? text : "", reading, bettor)}`;
}

function stayLabel({ toCall, toMove }: HoldemView, move: string | undefined, say: HoldemPhrases): string {
  if (toMove === null) return say.deal;
  return move === "call" ? say.callFor(toCall) : move ? say.check : say.call;
}

function renderSizing(
  { view, amount, decimals, language }: Scene<Holdem>,
  text: string,
  { value: total, refusal }: Reading<number>,
  bettor: Bettor,
): TemplateResult {
  const say = holdemPhrases.in(language);
  const { min, max } = amount ?? NO_RAISE;
  const [isOn, unit] = [max > min, inChips(view, 1)];
  const sizes = [
    [say.halfPot, totalForShare(view, 0.5)],
    [say.wholePot, totalForShare(view, 1)],
    [say.allIn, max],
  ] as const;
  const slide = ({ target }: Event): void => {
    bettor.resize(inChips(view, (target as HTMLInputElement).valueAsNumber));
  };
  const type = ({ target }: Event): void => {
    bettor.resize((target as HTMLInputElement).value);
  };
  return html`<div part="amount">
    ${sizes.map(([label, chips]) =>
      button(label, "size", isOn && chips >= min && chips <= max, () => {
        bettor.resize(chips);
      }),
    )}
    <input
      part="slider"
      type="range"
      aria-label=${say.slider}
      aria-valuetext=${writeNumber(total ?? min, language, decimals)}
      min=${min / unit}
      max=${max / unit}
      step=${1 / unit}
      .value=${live(String((total ?? min) / unit))}
      ?disabled=${!isOn}
      @input=${slide}
    />
    <input
      type="text"
      inputmode=${inputModeFor(min, decimals)}
      autocomplete="off"
      aria-label=${say.total}
      aria-invalid=${refusal !== undefined}
      aria-describedby=${refusal ? "refusal" : nothing}
      .value=${live(text)}
      ?disabled=${!isOn}
      @input=${type}
    />
    ${refusal ? html`<p id="refusal" part="error" role="alert">${language.reword(refusal)}</p>` : nothing}
  </div>`;
}
