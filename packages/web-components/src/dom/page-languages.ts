import type { Language } from "@parlour/core";
import {
  checkCatalogue,
  declaredBookCount,
  languageFor,
  misspellingsIn,
  type AnyCatalogue,
} from "@parlour/core/internal";
import { LANGUAGE_CHANGE } from "./language.ts";

/** The catalogues that a page has added, and which language each of its elements is in. */
class PageLanguages {
  readonly #catalogues: AnyCatalogue[] = [];
  readonly #byTag = new Map<string, Language>();
  readonly #observer = new MutationObserver(announceChange);
  readonly #observed = new WeakSet<Node>();
  readonly #reported = new Set<string>();
  #booksAtLastCheck = 0;

  /** Throws a `bad-argument` error for anything that isn't a catalogue. */
  add(catalogue: AnyCatalogue): void {
    this.#catalogues.push(checkCatalogue(catalogue));
    this.#byTag.clear();
    this.#reportMisspellings();
    announceChange();
  }

  of(element: Element): Language {
    // A game's script may come after the phrases for it.
    if (declaredBookCount() !== this.#booksAtLastCheck) this.#reportMisspellings();
    const tag = this.#nearestTag(element);
    const language = this.#byTag.get(tag) ?? languageFor(tag, this.#catalogues);
    this.#byTag.set(tag, language);
    return language;
  }

  /** These are for the page's author, so they go to the console. */
  #reportMisspellings(): void {
    this.#booksAtLastCheck = declaredBookCount();
    for (const catalogue of this.#catalogues) {
      for (const problem of misspellingsIn(catalogue)) {
        const warning = `Parlour's phrases for "${catalogue.lang}": ${problem}`;
        if (!this.#reported.has(warning)) console.warn(warning);
        this.#reported.add(warning);
      }
    }
  }

  /** An observer sees no further than its own tree, so each one on the way up gets watched. */
  #nearestTag(element: Element): string {
    const root = element.getRootNode();
    if (!this.#observed.has(root)) this.#observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
    this.#observed.add(root);
    const { host } = root as Partial<ShadowRoot>;
    // A link that is in no page has a `host` of its own, which is text.
    return (
      element.closest("[lang]")?.getAttribute("lang") ??
      (typeof host === "object" ? this.#nearestTag(host) : "")
    );
  }
}

/** The first script to ask makes them, and serves all the others. Node has no page to translate. */
export function pageLanguages(): PageLanguages | undefined {
  const page = globalThis as { parlourLanguages?: PageLanguages };
  return "document" in globalThis ? (page.parlourLanguages ??= new PageLanguages()) : undefined;
}

function announceChange(): void {
  dispatchEvent(new Event(LANGUAGE_CHANGE));
}
