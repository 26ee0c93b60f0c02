import { LIMITS } from "@parlour/core";

/** Spaces, and the characters that draw nothing: joiners, fillers, direction marks and the blank Braille cell. */
const BLANK = /[\s\p{Z}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** Whether a name has anything to see. An accent with no letter under it is not enough. */
export function showsSomething(name: string): boolean {
  return /\P{M}/u.test(name.replace(BLANK, ""));
}

/** A name that can't be mistaken for any of the `others`: itself, or else "Ada 2". Case and blanks make no difference. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set(others.map(looksOf));
  let distinct = name;
  for (let number = 2; taken.has(looksOf(distinct)); number++) {
    const room = LIMITS.nameCharacters - ` ${number}`.length;
    distinct = `${Array.from(name).slice(0, room).join("").trimEnd()} ${number}`;
  }
  return distinct;
}

function looksOf(name: string): string {
  return name.normalize("NFKC").replace(BLANK, "").toLowerCase();
}
