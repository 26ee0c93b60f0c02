// For a page: French in Cyrillic letters and a third longer, so that any Latin word left has skipped the catalogue.

import { rewritten } from "@parlour/core/internal";
import { french } from "../src/french/catalogue.ts";
import { addPhrases } from "../src/languages/index.ts";

/** These stay as they are, so that English can't hide as a value inside a translated sentence. */
const ENGLISH = /^(the|is|it|to|of|and|in|with|player|computer|walk|throw|collect|raise|call|start|exit)$/i;

function disguised(letters) {
  const longer = letters + letters.slice(0, Math.floor(letters.length / 3));
  return Array.from(longer, (letter) => String.fromCharCode(0x430 + (letter.charCodeAt(0) % 20))).join("");
}

/** Digits are part of a word, or the "it" in a seed such as "k7it1" would pass for English. */
function pseudo(text) {
  return text.replace(/[\p{Script=Latin}\d]+/gu, (word) =>
    ENGLISH.test(word) ? word : word.replace(/\D+/g, disguised),
  );
}

export function addPseudoPhrases(books) {
  addPhrases({ ...rewritten(books, pseudo), lang: "qps" });
}

/** Adds the pseudo-language beside a French translation. A book without French stays English, and so is found out. */
const withPseudo = (translations) =>
  translations?.fr ? { ...translations, qps: rewritten(translations.fr, pseudo) } : translations;

/** A game's books are in no catalogue, so their French is disguised as it reaches the language. */
function disguiseTranslations(languages) {
  const languageOf = languages.of.bind(languages);
  const disguising = new WeakMap();
  languages.of = (element) => {
    const language = languageOf(element);
    if (!disguising.has(language)) {
      disguising.set(language, {
        tag: language.tag,
        phrases: (name, english, translations) => language.phrases(name, english, withPseudo(translations)),
        reword: (said) => language.reword({ ...said, translations: withPseudo(said.translations) }),
      });
    }
    return disguising.get(language);
  };
}

disguiseTranslations(globalThis.parlourLanguages);
addPseudoPhrases(french);
