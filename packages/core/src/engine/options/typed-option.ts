// An option has two spellings. Flags, attributes and the API have whole chips and commas: `500,1000`. People read and type
// the table's units, in their own language, and split a list by slashes: `5/10`.

import type { Language } from "../../language/language.ts";
import { numberPhrases, readNumber, writeNumber, type Reading } from "../../language/numbers.ts";
import type { NamedOption } from "./option-set.ts";

/** As much of an option as tells how it is typed. */
export type OptionShape = Partial<
  Pick<NamedOption, "name" | "min" | "choices" | "isChips" | "isDecimals" | "isPerSeat">
>;

/** How many decimals a game's chips are shown with under these `options`. */
export function decimalsOf(shapes: readonly OptionShape[], options: object): number {
  const name = shapes.find(({ isDecimals }) => isDecimals)?.name;
  const decimals = name === undefined ? 0 : Number(Reflect.get(options, name));
  return decimals === 1 || decimals === 2 ? decimals : 0;
}

/** Turns what a person typed into the text of the option's flag. Whether the game takes that value is the game's to say. */
export function readOption(
  shape: OptionShape,
  typed: string,
  language: Language,
  decimals = 0,
): Reading<string> {
  const commaInList = { refusal: numberPhrases.say("commaInList", typed.trim()) };
  if (isWordList(shape))
    return typed.includes(",") ? commaInList : { value: typed.trim().replace(/ ?\/ ?/g, ",") };
  if (!shape.isChips && shape.min === undefined) return { value: typed };

  const read = (text: string): Reading<number> =>
    readNumber(text, language, shape.isChips ? { decimals } : {});
  const counts: number[] = [];
  for (const item of shape.isChips ? typed.split("/") : [typed]) {
    const { value, refusal } = read(item);
    if (refusal) return shape.isChips && isFlagsList(item, language, decimals) ? commaInList : { refusal };
    counts.push(value);
  }
  return { value: counts.join() };
}

/** Turns the text of the option's flag into what a person would type. Text that describes a default stays as it is. */
export function writeOption(shape: OptionShape, text: string, language: Language, decimals = 0): string {
  if (isWordList(shape)) return text.replaceAll(",", "/");
  if ((!shape.isChips && shape.min === undefined) || !/^-?\d+(,\d+)*$/.test(text)) return text;
  const write = (count: string): string => writeNumber(Number(count), language, shape.isChips ? decimals : 0);
  return text.split(",").map(write).join("/");
}

/** A sentence about an option, with any example of a list spelled as a person would type it. */
export function withTypedLists(shape: OptionShape, sentence: string): string {
  return shape.isChips ? sentence.replace(/(?<=\d),(?=\d{1,2}\b)/g, "/") : sentence;
}

function isWordList({ isPerSeat, choices }: OptionShape): boolean {
  return isPerSeat === true && choices !== undefined;
}

/** Whether text that is no amount looks like `5,10`, in which the comma can't have been meant as a decimal mark. */
function isFlagsList(text: string, language: Language, decimals: number): boolean {
  const mayBeFraction =
    decimals > 0 && (numberPhrases.in(language).decimalMark === "," || /,\d\d\s*$/.test(text));
  return !mayBeFraction && /^\d+(, ?\d+)+$/.test(text.trim());
}
