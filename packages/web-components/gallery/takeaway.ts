import type { Language, Said } from "@parlour/core";
import { html, type TemplateResult } from "lit";
import { onePage } from "../scripts/one-page.ts";
import { download } from "../src/dom/record-files.ts";
import type { Choices } from "./choices.ts";
import { galleryPhrases } from "./phrases.ts";
import { markupFor, scriptsFor, snippetFor, styleSheetFor } from "./snippet.ts";

interface Takeaway {
  readonly tag: string;
  readonly title: string;
  readonly language: Language;
  readonly choices: Choices;
  /** What came of the last button. */
  readonly notice: Said | undefined;
  readonly notify: (notice: Said) => void;
}

/** The snippet and the files that go with it. All that can grow comes after the buttons. */
export function renderTakeaway(takeaway: Takeaway): TemplateResult {
  const { tag, language, choices, notice } = takeaway;
  const say = galleryPhrases.in(language);
  const [script, languageScript] = scriptsFor(tag, language.tag);
  const styleSheet = styleSheetFor(tag, choices);
  const downloadStyleSheet = (): void => {
    download(`${tag}.css`, styleSheet, "text/css");
  };
  return html`<div class="takeaway" @pointerdown=${holdPress}>
    <p>${say.howToEmbed}</p>
    <p class="buttons">
      <button class="main" @click=${() => copy(takeaway)}>${say.copy}</button>
      <a href=${script} download>${say.downloadScript}</a>
      ${languageScript && html`<a href=${languageScript} download>${say.downloadLanguage}</a>`}
      <a href="${tag}.html" download @click=${(event: Event) => downloadPage(event, takeaway)}
        >${say.downloadPage}</a
      >
    </p>
    <pre translate="no"><code>${snippetFor(tag, choices, language.tag)}</code></pre>
    <p role="status">${notice && language.reword(notice)}</p>
    ${
      styleSheet &&
      html`<p>${say.aboutStyleSheet}</p>
        <p class="buttons"><button @click=${downloadStyleSheet}>${say.downloadStyleSheet}</button></p>
        <pre translate="no"><code>${styleSheet}</code></pre>`
    }
  </div>`;
}

/** A press takes the focus from a field, whose change may move the button before the press ends. */
function holdPress({ target, pointerId }: PointerEvent): void {
  (target as Element).closest(".buttons > *")?.setPointerCapture(pointerId);
}

async function copy({ tag, language, choices, notify }: Takeaway): Promise<void> {
  try {
    await navigator.clipboard.writeText(snippetFor(tag, choices, language.tag));
    notify(galleryPhrases.say("copied"));
  } catch {
    notify(galleryPhrases.say("copyByHand"));
  }
}

/** The page as it was built has no choices in it, so it is made afresh around the scripts. */
async function downloadPage(
  event: Event,
  { tag, title, language, choices, notify }: Takeaway,
): Promise<void> {
  if (location.protocol === "file:") {
    notify(galleryPhrases.say("needsServer"));
    return;
  }
  event.preventDefault();
  const scripts = await Promise.all(scriptsFor(tag, language.tag).map(textAt)).catch(() => null);
  if (!scripts) {
    notify(galleryPhrases.say("notFetched"));
    return;
  }
  const extras = { styleSheet: styleSheetFor(tag, choices), lang: language.tag };
  const markup = markupFor(tag, new Map([...choices, ["autofocus", ""]]));
  download(`${tag}.html`, onePage(title, markup, scripts.join("\n"), extras), "text/html");
}

async function textAt(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(response.statusText);
  return response.text();
}
