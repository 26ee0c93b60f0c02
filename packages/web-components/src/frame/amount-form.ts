import { readNumber, writeNumber, type AmountRange, type Language } from "@parlour/core";
import { css, html, type TemplateResult } from "lit";
import { accepted, inputModeFor, withdrawRefusal } from "./number-field.ts";
import { framePhrases } from "./phrases.ts";

/** A field for any amount in a range, in the table's units. Anything else is refused, with the reason. */
export function amountForm(
  { move, min, max }: AmountRange,
  label: string,
  { language, decimals }: { readonly language: Language; readonly decimals: number },
  isOn: boolean,
  play: (move: string) => unknown,
): TemplateResult {
  // Enter in the field clicks the button too.
  const press = (event: Event): void => {
    event.preventDefault();
    const field = (event.currentTarget as HTMLButtonElement).form?.querySelector("input");
    if (!isOn || !field) return;
    const amount = accepted(field, readNumber(field.value, language, { decimals, min, max }), language);
    if (amount === undefined) return;
    play(`${move} ${amount}`);
    field.value = "";
  };
  const unit = 10 ** decimals;
  return html`<form part="amount">
    <input
      name="amount"
      inputmode=${inputModeFor(min, decimals)}
      autocomplete="off"
      placeholder="${writeNumber(min, language, decimals)}&ndash;${writeNumber(max, language, decimals)}"
      aria-label=${framePhrases.in(language).amount(min / unit, max / unit)}
      @input=${withdrawRefusal}
    />
    <button part="button move" aria-disabled=${!isOn} @click=${press}>${label}</button>
  </form>`;
}

export const amountStyles = css`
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
