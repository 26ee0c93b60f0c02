import type { Language } from "@parlour/core";
import { ENGLISH } from "@parlour/core/internal";

// Each script on a page has its own copy of this module, so languages reach it through the window. All the rest is in
// `languages/`, which a page that is only in English never loads.

/** Fired on the window when any element's language may have changed. */
export const LANGUAGE_CHANGE = "parlour-language";

interface WithLanguages {
  readonly parlourLanguages?: { of(element: Element): Language };
}

export function languageOf(element: Element): Language {
  return (globalThis as WithLanguages).parlourLanguages?.of(element) ?? ENGLISH;
}
