import { html, type TemplateResult } from "lit";

/**
 * A button in the family's style. `part` names it for the page's CSS, and a part of `move` gets the main colour.
 * One that is off is only `aria-disabled`, because a disabled button would drop the focus.
 */
export function button(
  label: string | TemplateResult,
  part: string,
  isOn: boolean,
  press: () => unknown,
): TemplateResult {
  return html`<button part="button ${part}" aria-disabled=${!isOn} @click=${() => isOn && press()}>
    ${label}
  </button>`;
}
