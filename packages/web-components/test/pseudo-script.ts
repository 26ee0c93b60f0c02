// For a page: French in Cyrillic letters and a third longer, so that any Latin word left has skipped the catalogue.

import { rewritten } from "@parlour/core/internal/language";
import { french } from "../src/french/catalogue.ts";
import { addPhrases } from "../src/languages/index.ts";

/** These stay as they are, so that English can't hide as a value inside a translated sentence. */
const ENGLISH = /^(the|is|it|to|of|and|in|with|player|computer|walk|throw|collect|raise|call|start|exit)$/i;

function pseudoWord(word) {
  if (ENGLISH.test(word)) return word;
  const longer = word + word.slice(0, Math.floor(word.length / 3));
  return Array.from(longer, (letter) => String.fromCharCode(0x430 + (letter.charCodeAt(0) % 20))).join("");
}

export function addPseudoPhrases(books) {
  addPhrases({ ...rewritten(books, (text) => text.replace(/\p{Script=Latin}+/gu, pseudoWord)), lang: "qps" });
}

addPseudoPhrases(french);
