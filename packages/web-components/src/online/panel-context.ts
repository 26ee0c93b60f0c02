import type { Language } from "@parlour/core";
import type { OnlineState, TableWords } from "@parlour/table/internal";
import { html, type TemplateResult } from "lit/html.js";
import { copy } from "../dom/clipboard.ts";
import type { PageVisit } from "./page-visit.ts";
import { onlinePhrases, type OnlinePhrases } from "./phrases.ts";

/** What every part of a table's panels is drawn with. */
export interface PanelContext {
  readonly stay: PageVisit;
  readonly known: OnlineState;
  readonly words: TableWords;
  readonly language: Language;
  readonly say: OnlinePhrases;
  /** The name that this browser last sat under. */
  readonly usualName: string;
  /** A way to another table, for someone who has no seat at this one. */
  readonly elsewhere: TemplateResult;
  /** Runs `work`, one at a time, and shows the `Said` that it gives, or what goes wrong. */
  readonly attempt: (work: () => unknown) => void;
}

export function action(label: string, part: string, press: () => unknown): TemplateResult {
  return html`<button part="button ${part}" @click=${press}>${label}</button>`;
}

/** A button that asks the table for something, after the `question` if it has one. */
export function request(
  { attempt }: PanelContext,
  label: string,
  part: string,
  ask: () => Promise<unknown>,
  question?: string,
): TemplateResult {
  return action(label, part, () => {
    if (question === undefined || confirm(question))
      attempt(async () => {
        await ask();
      });
  });
}

export function copyButton(
  { attempt }: PanelContext,
  label: string,
  text: string,
  isLink = true,
): TemplateResult {
  return action(label, "copy", () => {
    attempt(() =>
      copy(text).then(
        () => onlinePhrases.say(isLink ? "copied" : "copiedText"),
        () => (isLink ? onlinePhrases.say("copyByHand", text) : onlinePhrases.say("cantCopy")),
      ),
    );
  });
}

export function linkToCopy(context: PanelContext, label: string, link: string): TemplateResult {
  return html`<div class="share">
    <label>${label} <input part="link" readonly .value=${link} /></label>
    ${copyButton(context, context.say.copy, link)}
  </div>`;
}
