import type { AmountRange } from "@parlour/core";
import { capitalised } from "@parlour/core/internal/basics";
import { css, html, type TemplateResult } from "lit";

/** A field for any amount in a range. The browser itself refuses one outside it, and says why. */
export function amountForm(
  { move, min, max }: AmountRange,
  isOn: boolean,
  play: (move: string) => unknown,
): TemplateResult {
  const submit = (event: SubmitEvent & { target: HTMLFormElement }): void => {
    event.preventDefault();
    if (!isOn) return;
    play(`${move} ${Number(new FormData(event.target).get("amount"))}`);
    event.target.reset();
  };
  const range = `${min} to ${max}`;
  return html`<form part="amount" @submit=${submit}>
    <input
      name="amount"
      type="number"
      required
      min=${min}
      max=${max}
      placeholder=${range}
      aria-label="Amount, from ${range}"
    />
    <button part="button move" aria-disabled=${!isOn}>${capitalised(move)}</button>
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
