import { dump } from "./dump.ts";

/** Where two values first differ, or nothing if they are equal. */
export function difference(one: unknown, other: unknown): string | undefined {
  const [oneText, otherText] = [dump(one), dump(other)];
  return oneText === otherText ? undefined : textDifference(oneText, otherText);
}

export function textDifference(one: string, other: string): string {
  let index = 0;
  while (one[index] === other[index]) index++;
  const around = (text: string): string => text.slice(Math.max(0, index - 40), index + 30);
  return `…${around(one)}… differs from …${around(other)}…`;
}
