// A card's code, such as "Td" or "JK", for what only puts cards into words and so needs no `Card`.

export const JOKER_VALUE = 1;
/** From the two up to the ace. */
export const RANK_LETTERS = "23456789TJQKA";

/** By a card's index. An engine compares text that is written out, as this is, far faster than text that was joined up. */
// prettier-ignore
export const CODES: readonly string[] = [
  "2c", "3c", "4c", "5c", "6c", "7c", "8c", "9c", "Tc", "Jc", "Qc", "Kc", "Ac",
  "2d", "3d", "4d", "5d", "6d", "7d", "8d", "9d", "Td", "Jd", "Qd", "Kd", "Ad",
  "2h", "3h", "4h", "5h", "6h", "7h", "8h", "9h", "Th", "Jh", "Qh", "Kh", "Ah",
  "2s", "3s", "4s", "5s", "6s", "7s", "8s", "9s", "Ts", "Js", "Qs", "Ks", "As",
  "JK",
];

export function valueOfCode(code: string): number {
  return code === "JK" ? JOKER_VALUE : RANK_LETTERS.indexOf(code.charAt(0)) + 2;
}

/** The code of a card that nobody knows, such as one that a hand history never shows. */
export const UNKNOWN = "??";
