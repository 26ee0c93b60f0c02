import {
  holdem,
  readNumber,
  wordsIn,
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

const LONG_LABEL = 15;
const NO_RAISE: AmountRange = { move: "raise", min: 0, max: 0 };

/** A raise's total: in chips from a button or the slider, or as the text that was typed. */
export type Size = number | string;

interface Bettor {
  readonly size: Size | undefined;
  resize(size: Size): void;
  play(move: string): unknown;
  /** Whether the seat will check or fold as soon as its turn comes. */
  readonly actsAhead: boolean;
  actAhead(isOn: boolean): void;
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
  const moveButton = (
    label: string,
    part: string,
    move: string | undefined,
    whyOff?: string,
  ): TemplateResult =>
    button(
      label.length > LONG_LABEL ? html`<span class="long">${label}</span>` : label,
      part,
      move !== undefined && !isTooSoon,
      () => move && bettor.play(move),
      whyOff,
    );
  if (moves.includes("rebuy"))
    return html`${moveButton(say.decline, "fold", "decline")} ${moveButton(say.rebuy, "move call", "rebuy")}`;
  const raiseMove = total && !isTooSoon ? `raise ${total}` : undefined;
  return html`${moveButton(
    say.fold,
    "fold",
    moves.find((move) => move === "fold"),
    moves.includes("check") ? say.checkIsFree : undefined,
  )}
  ${moveButton(stayLabel(view, stay, say), "move call", stay)}
  ${moveButton(total ? raise(total / inChips(view, 1)) : say.raise, "move raise", raiseMove, whyNoRaise(scene))}
  ${renderSizing(scene, amount ? text : "", reading, bettor, () => raiseMove && bettor.play(raiseMove))}`;
}

/** The game's own reason, on a turn where no raise is allowed. */
function whyNoRaise({ view, moves, amount, language }: Scene<Holdem>): string | undefined {
  return amount || view.toMove === null || moves.length === 0
    ? undefined
    : wordsIn(language, holdem).refusal?.(view, "raise 1");
}

function stayLabel(
  { toCall, toMove, stacks }: HoldemView,
  move: string | undefined,
  say: HoldemPhrases,
): string {
  if (move === "deal") return say.deal;
  if (move === "call") return toCall === stacks[toMove ?? -1] ? say.callAllIn(toCall) : say.callFor(toCall);
  return move ? say.check : say.call;
}

function renderSizing(
  scene: Scene<Holdem>,
  text: string,
  { value: total, refusal }: Reading<number>,
  bettor: Bettor,
  raise: () => unknown,
): TemplateResult {
  const { view, amount, decimals, language } = scene;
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
  const enter = ({ key, repeat }: KeyboardEvent): void => {
    if (key === "Enter" && !repeat) raise();
  };
  const whyNot = (chips: number): string | undefined => {
    const { refusal } = readNumber(writeNumber(chips, language, decimals), language, { min, max, decimals });
    return amount && refusal ? language.reword(refusal) : whyNoRaise(scene);
  };
  return html`<div part="amount" class=${mayActAhead(scene) ? "waiting" : ""}>
    ${sizes.map(([label, chips]) =>
      button(
        label,
        "size",
        amount !== null && chips >= min && chips <= max,
        () => {
          bettor.resize(chips);
        },
        whyNot(chips),
      ),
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
      @keydown=${enter}
    />
    <input
      type="text"
      inputmode=${inputModeFor(min, decimals)}
      autocomplete="off"
      .style=${`--length: ${writeNumber(Math.max(max, ...view.options.stacks), language, decimals).length}`}
      aria-label=${say.total}
      aria-invalid=${refusal !== undefined}
      aria-describedby=${refusal ? "refusal" : nothing}
      .value=${live(text)}
      ?disabled=${!isOn}
      @input=${type}
      @keydown=${enter}
    />
    ${refusal ? html`<p id="refusal" part="error" role="alert">${language.reword(refusal)}</p>` : nothing}
    ${mayActAhead(scene) ? renderAhead(bettor, say) : nothing}
  </div>`;
}

/** Whether the viewer is in the hand, with chips, while someone else decides. */
function mayActAhead({ view, seat, outcome }: Scene<Holdem>): boolean {
  if (seat === null || outcome || view.toMove === null || view.toMove === seat) return false;
  return view.inHand[seat] === true && !view.allIn[seat];
}

/** It lies over the means to size a raise, which are of no use until the seat's turn. */
function renderAhead(bettor: Bettor, say: HoldemPhrases): TemplateResult {
  const change = ({ target }: Event): void => {
    bettor.actAhead((target as HTMLInputElement).checked);
  };
  return html`<label part="ahead" title=${say.aboutAhead}>
    <input type="checkbox" .checked=${live(bettor.actsAhead)} @change=${change} /> ${say.ahead}
  </label>`;
}
