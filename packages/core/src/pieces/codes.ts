// A card's code, such as "Td" or "JK", for what only puts cards into words and so needs no `Card`.

export const JOKER_VALUE = 1;
/** From the two up to the ace. */
export const RANK_LETTERS = "23456789TJQKA";

export function valueOfCode(code: string): number {
  return code === "JK" ? JOKER_VALUE : RANK_LETTERS.indexOf(code.charAt(0)) + 2;
}

/** The code of a card that nobody knows, such as one that a hand history never shows. */
export const UNKNOWN = "??";
