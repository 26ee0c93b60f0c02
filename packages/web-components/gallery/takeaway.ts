import { html, type TemplateResult } from "lit";
import { onePage } from "../scripts/one-page.ts";
import { download } from "../src/storage/record-files.ts";
import type { Choices } from "./choices.ts";
import { markupFor, snippetFor, styleSheetFor } from "./snippet.ts";

interface Takeaway {
  readonly tag: string;
  readonly title: string;
  readonly choices: Choices;
  /** What came of the last button. */
  readonly notice: string;
  readonly notify: (notice: string) => void;
}

/** The snippet and the files that go with it. All that can grow comes after the buttons. */
export function renderTakeaway(takeaway: Takeaway): TemplateResult {
  const { tag, choices, notice } = takeaway;
  const styleSheet = styleSheetFor(tag, choices);
  const downloadStyleSheet = (): void => {
    download(`${tag}.css`, styleSheet, "text/css");
  };
  return html`<div class="takeaway" @pointerdown=${holdPress}>
    <p>Put the script beside your page, and paste the snippet into it. Or take a whole page in one file.</p>
    <p class="buttons">
      <button class="main" @click=${() => copy(takeaway)}>Copy the snippet</button>
      <a href="${tag}.js" download>Download the script</a>
      <a href="${tag}.html" download @click=${(event: Event) => downloadPage(event, takeaway)}
        >Download the page</a
      >
    </p>
    <pre translate="no"><code>${snippetFor(tag, choices)}</code></pre>
    <p role="status">${notice}</p>
    ${
      styleSheet &&
      html`<p>The look is a style sheet. Put it beside the script, or add its rule to your own.</p>
        <p class="buttons"><button @click=${downloadStyleSheet}>Download the style sheet</button></p>
        <pre translate="no"><code>${styleSheet}</code></pre>`
    }
  </div>`;
}

/** A press takes the focus from a field, whose change may move the button before the press ends. */
function holdPress({ target, pointerId }: PointerEvent): void {
  (target as Element).closest(".buttons > *")?.setPointerCapture(pointerId);
}

async function copy({ tag, choices, notify }: Takeaway): Promise<void> {
  try {
    await navigator.clipboard.writeText(snippetFor(tag, choices));
    notify("The snippet is copied.");
  } catch {
    notify("This browser doesn't let a page copy. Select the snippet and copy it yourself.");
  }
}

/** The page as it was built has no choices in it, so it is made afresh around the script. */
async function downloadPage(event: Event, { tag, title, choices, notify }: Takeaway): Promise<void> {
  if (location.protocol === "file:") {
    notify("This page has none of your choices. For those, the gallery has to be on a server.");
    return;
  }
  event.preventDefault();
  const response = await fetch(`${tag}.js`).catch(() => null);
  if (!response?.ok) {
    notify("The script couldn't be fetched.");
    return;
  }
  const page = onePage(title, markupFor(tag, choices), await response.text(), styleSheetFor(tag, choices));
  download(`${tag}.html`, page, "text/html");
}
