import { join } from "node:path";
import { build } from "esbuild";
import type { Page } from "playwright-core";

/** Poker's positions are the same in every language. */
const UNTRANSLATED = /^(BTN|SB|BB|UTG|LJ|HJ|CO|MP)$/;

/** A script that gives a page the language "qps". Another `entry` can add more books with `addPseudoPhrases`. */
export async function pseudoScript(entry = "pseudo-script.ts") {
  const entryPoints = [join(import.meta.dirname, entry)];
  const { outputFiles } = await build({ entryPoints, bundle: true, format: "iife", write: false });
  return outputFiles[0].text;
}

/** All that can be read or heard under `selector`, through every shadow root. */
export function textsIn(page: Page, selector: string): Promise<string[]> {
  return page
    .locator(selector)
    .first()
    .evaluate((top) => {
      const textsOf = (node) => {
        if (node instanceof Text) return [node.data];
        if (["STYLE", "SCRIPT"].includes(node.nodeName)) return [];
        const labels = ["aria-label", "title", "placeholder", "alt"].map(
          (name) => node.getAttribute?.(name) ?? "",
        );
        return [...labels, ...[...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])].flatMap(textsOf)];
      };
      return textsOf(top).filter((text) => text.trim());
    });
}

/** The texts with a Latin word in them. Single letters are squares, marks and the like. */
export function untranslated(texts: string[]) {
  const hasWord = (text) => (text.match(/[a-z]{2,}/gi) ?? []).some((word) => !UNTRANSLATED.test(word));
  return [...new Set(texts.filter(hasWord))];
}

/** Whatever sticks out of the window, and each button or label whose words don't fit in it. */
export function overflowing(page: Page) {
  return page.evaluate(() => {
    const within = (root) =>
      [...root.querySelectorAll("*")].flatMap((each) => [
        each,
        ...(each.shadowRoot ? within(each.shadowRoot) : []),
      ]);
    const cramped = within(document).filter(
      (each) =>
        each.matches("button, summary, label, .label, li") &&
        each.scrollWidth > each.clientWidth + 1 &&
        each.clientWidth > 0,
    );
    const { scrollWidth, clientWidth } = document.documentElement;
    return [
      ...(scrollWidth > clientWidth ? ["the page"] : []),
      ...cramped.map((each) => each.textContent.trim()),
    ];
  });
}
