import type { Language } from "@parlour/core";
import { LANGUAGE_CHANGE, languageOf } from "../src/dom/language.ts";
import { loadScript } from "./load-script.ts";
import { sitePhrases } from "./phrases.ts";

/** Each under its own name, which its readers can find whatever the page is in. */
const LANGUAGES = new Map([
  ["en", "English"],
  ["fr", "Français"],
]);
const STORAGE_KEY = "parlour-language";

export function isPageLanguage(tag: string): boolean {
  return LANGUAGES.has(tag);
}

export function pageLanguage(): Language {
  return languageOf(document.documentElement);
}

/** Keeps the page in the language that its reader has chosen, or else in their browser's. */
export class LanguageSwitch {
  readonly element = document.createElement("select");
  /** Settles once the page can be drawn in its first language. */
  readonly ready: Promise<void>;
  readonly #scripts: readonly string[];
  /** Whether each language that was asked for has come. */
  readonly #loads = new Map([["en", Promise.resolve(true)]]);
  /** A choice that storage wouldn't take. */
  #unkept: string | null = null;

  /** A language's catalogues are fetched when it is first wanted. For the script "/pages", French is "/pages-fr.js". */
  constructor(scripts: readonly string[]) {
    this.#scripts = scripts;
    this.element.className = "languages";
    for (const [lang, name] of LANGUAGES) this.element.add(Object.assign(new Option(name, lang), { lang }));
    this.element.onchange = () => {
      this.#keep(this.element.value);
      void this.#follow();
    };
    // The choice may have been made in another tab, or on a page from which the reader has come back.
    for (const change of ["languagechange", "storage", "pageshow"])
      addEventListener(change, () => void this.#follow());
    addEventListener(LANGUAGE_CHANGE, this.#label);
    this.ready = this.#follow().then(this.#label);
  }

  get #wanted(): string {
    const tags = [this.#kept, ...navigator.languages].map((tag) => tag?.toLowerCase().split("-")[0] ?? "");
    return tags.find((tag) => LANGUAGES.has(tag)) ?? "en";
  }

  get #kept(): string | null {
    try {
      return this.#unkept ?? localStorage.getItem(STORAGE_KEY);
    } catch {
      return null;
    }
  }

  #keep(tag: string): void {
    try {
      localStorage.setItem(STORAGE_KEY, tag);
      this.#unkept = null;
    } catch {
      this.#unkept = tag;
    }
  }

  /** If the language doesn't come, the page stays as it is, and the switch goes back to say so. */
  async #follow(): Promise<void> {
    const [tag, root] = [this.#wanted, document.documentElement];
    const loading = this.#loads.get(tag) ?? this.#load(tag);
    this.#loads.set(tag, loading);
    const hasCome = await loading;
    if (!hasCome) this.#loads.delete(tag);
    // The reader may have changed their mind meanwhile.
    if (tag !== this.#wanted) return;
    if (hasCome && root.lang !== tag) root.lang = tag;
    this.element.value = root.lang;
  }

  async #load(tag: string): Promise<boolean> {
    const loads = await Promise.allSettled(this.#scripts.map((script) => loadScript(`${script}-${tag}.js`)));
    return loads.every(({ status }) => status === "fulfilled");
  }

  readonly #label = (): void => {
    this.element.ariaLabel = sitePhrases.in(pageLanguage()).language;
  };
}
