import { quoted as quotedInEnglish } from "../basics/english.ts";
import { rewritten } from "../language/catalogue.ts";

/** A formatter loads locale data, which takes about 15 ms. So each is made on first use, and English never waits for one. */
function lazy<Value>(make: () => Value): () => Value {
  let value: Value | undefined;
  return () => (value ??= make());
}

const numbers = lazy(() => new Intl.NumberFormat("fr"));
const cents = lazy(() => new Intl.NumberFormat("fr", { minimumFractionDigits: 2 }));
const percents = lazy(() => new Intl.NumberFormat("fr", { style: "percent" }));
const plurals = lazy(() => new Intl.PluralRules("fr"));
const lists = {
  et: lazy(() => new Intl.ListFormat("fr")),
  ou: lazy(() => new Intl.ListFormat("fr", { type: "disjunction" })),
};

/** "1 200", or "0,50" for an amount in cents. */
export function number(amount: number): string {
  return (Number.isInteger(amount) ? numbers() : cents()).format(amount);
}

export function percent(share: number): string {
  return percents().format(share);
}

/** The form that agrees with `count`. In French, 0 takes the singular. */
export function agreeing(count: number, one: string, many = `${one}s`): string {
  return plurals().select(count) === "one" ? one : many;
}

/** "0 carte", "2 cartes", "1 000 000 de cartes". */
export function counted(count: number, one: string, many?: string): string {
  const noun = agreeing(count, one, many);
  return `${number(count)} ${plurals().select(count) === "many" ? de(noun) : noun}`;
}

export function listed(items: readonly string[], conjunction: "et" | "ou" = "et"): string {
  return lists[conjunction]().format(items);
}

/** "de Bruno", "d’Alice". Nothing in its spelling says whether an h is mute, so it never elides. */
export function de(word: string): string {
  return /^([aeiouæœ]|y[^aeiou])/i.test(word.normalize("NFD")) ? `d’${word}` : `de ${word}`;
}

/** What somebody typed, cut short and with its control characters spelled out. */
export function quoted(typed: unknown): string {
  return `« ${quotedInEnglish(String(typed)).slice(1, -1)} »`;
}

/** Lets a book be written with plain spaces: those before : ; ! ? and inside « » become unbreakable. */
export function typeset<Phrases extends object>(phrases: Phrases): Phrases {
  return rewritten(phrases, (text) => text.replace(/ (?=[:;!?»])|(?<=«) /g, "\u00A0"));
}
