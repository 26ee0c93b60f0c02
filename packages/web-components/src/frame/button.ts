import { html, nothing, type TemplateResult } from "lit";

/**
 * A button in the family's style. `part` names it for the page's CSS, and a part of `move` gets the main colour.
 * One that is off is only `aria-disabled`, because a disabled button would drop the focus. A press on it shows `whyOff`.
 */
export function button(
  label: string | TemplateResult,
  part: string,
  isOn: boolean,
  press: () => unknown,
  whyOff?: string,
): TemplateResult {
  return html`<button
    part="button ${part}"
    aria-disabled=${!isOn}
    title=${isOn ? nothing : (whyOff ?? nothing)}
    @click=${() => isOn && press()}
  >
    ${label}
  </button>`;
}
