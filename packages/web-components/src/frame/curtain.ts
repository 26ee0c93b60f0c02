import { css, html, type TemplateResult } from "lit";
import { button } from "./button.ts";
import type { FramePhrases } from "./phrases.ts";

/** Its button is away from the moves, and isn't handed the focus, so that a second press of a move can't lift it. */
export function renderCurtain(name: string, lift: () => unknown, say: FramePhrases): TemplateResult {
  return html`<div part="curtain"><b>${say.passTo(name)}</b> ${button(say.ready, "lift", true, lift)}</div>`;
}

export const curtainStyles = css`
  [part="curtain"] {
    position: absolute;
    inset: 0;
    z-index: 3;
    display: grid;
    place-content: center;
    gap: 0.5em;
    padding: 0.5em;
    text-align: center;
    background: repeating-linear-gradient(90deg, #0005, #0000 1.5em, #0005 3em) var(--felt);
  }
  [part="curtain"] b {
    font: italic bold min(1.75em, 6cqw) / 1.25 var(--display);
  }
  [part~="lift"]:focus-visible {
    outline-color: var(--on-felt);
  }
`;
