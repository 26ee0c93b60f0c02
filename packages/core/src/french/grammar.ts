import { quoted as quotedInEnglish } from "../basics/english.ts";
import { rewritten } from "../language/catalogue.ts";
import { asBuiltIn } from "../language/own-games.ts";

const NUMBERS = new Intl.NumberFormat("fr");
const CENTS = new Intl.NumberFormat("fr", { minimumFractionDigits: 2 });
const PERCENTS = new Intl.NumberFormat("fr", { style: "percent" });
const PLURALS = new Intl.PluralRules("fr");
const LISTS = { et: new Intl.ListFormat("fr"), ou: new Intl.ListFormat("fr", { type: "disjunction" }) };

/** "1 200", or "0,50" for an amount in cents. */
export function number(amount: number): string {
  return (Number.isInteger(amount) ? NUMBERS : CENTS).format(amount);
}

export function percent(share: number): string {
  return PERCENTS.format(share);
}

/** The form that agrees with `count`. In French, 0 takes the singular. */
export function agreeing(count: number, one: string, many = `${one}s`): string {
  return PLURALS.select(count) === "one" ? one : many;
}

/** "0 carte", "2 cartes", "1 000 000 de cartes". */
export function counted(count: number, one: string, many?: string): string {
  const noun = agreeing(count, one, many);
  return `${number(count)} ${PLURALS.select(count) === "many" ? de(noun) : noun}`;
}

export function listed(items: readonly string[], conjunction: "et" | "ou" = "et"): string {
  return LISTS[conjunction].format(items);
}

/** "de Bruno", "d’Alice". Nothing in its spelling says whether an h is mute, so it never elides. */
export function de(word: string): string {
  return /^([aeiouæœ]|y[^aeiou])/i.test(word.normalize("NFD")) ? `d’${word}` : `de ${word}`;
}

/** What somebody typed, cut short and with its control characters spelled out. */
export function quoted(typed: unknown): string {
  return `« ${quotedInEnglish(String(typed)).slice(1, -1)} »`;
}

/** Finishes a built-in catalogue. It is written with plain spaces, and those before : ; ! ? and inside « » become unbreakable. */
export function typeset<Phrases extends object>(phrases: Phrases): Phrases {
  return asBuiltIn(rewritten(phrases, (text) => text.replace(/ (?=[:;!?»])|(?<=«) /g, "\u00A0")));
}
