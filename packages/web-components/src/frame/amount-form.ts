import type { AmountRange } from "@parlour/core";
import type { Language } from "@parlour/core/internal/language";
import { css, html, type CSSResult, type TemplateResult } from "lit";
import { framePhrases } from "./phrases.ts";

/** A field for any amount in a range. The browser itself refuses one outside it, and says why. */
export function amountForm(
  { move, min, max }: AmountRange,
  label: string,
  language: Language,
  isOn: boolean,
  play: (move: string) => unknown,
): TemplateResult {
  const submit = (event: SubmitEvent & { target: HTMLFormElement }): void => {
    event.preventDefault();
    if (!isOn) return;
    play(`${move} ${Number(new FormData(event.target).get("amount"))}`);
    event.target.reset();
  };
  const say = framePhrases.in(language);
  return html`<form part="amount" @submit=${submit}>
    <input
      name="amount"
      type="number"
      required
      min=${min}
      max=${max}
      placeholder="${min}–${max}"
      aria-label=${say.amount(min, max)}
    />
    <button part="button move" aria-disabled=${!isOn}>${label}</button>
  </form>`;
}

export const amountStyles = (): CSSResult => css`
  [part="amount"] {
    display: flex;
    flex: 1 0 100%;
    gap: 0.5em;
  }
  [part="amount"] input {
    flex: 1;
    min-width: 0;
    padding: 0 0.5em;
    font: inherit;
  }
`;
