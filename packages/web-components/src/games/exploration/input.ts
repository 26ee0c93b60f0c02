import {
  Direction,
  placeNamed,
  type DirectionName,
  type Exploration,
  type ExplorationView,
  type Place,
} from "@parlour/core";

type Move = Exploration["move"];

/** The eight directions as they lie around the middle of a pad, in reading order. */
// prettier-ignore
export const PAD: readonly (DirectionName | null)[] = [
  "up-left", "up", "up-right",
  "left", null, "right",
  "down-left", "down", "down-right",
];

/** Keys by where they lie and not what they type, so that they form a pad in any layout. */
const KEY_PADS = [
  Array.from("QWEASDZXC", (letter) => `Key${letter}`),
  Array.from("789456123", (digit) => `Numpad${digit}`),
];

/** A key of a pad walks, or with Shift throws. */
export function moveForKey({
  code,
  key,
  shiftKey,
  altKey,
  ctrlKey,
  metaKey,
  repeat,
}: KeyboardEvent): Move | null {
  // A held key would walk on into the fog. Without Num Lock, the number pad is arrows and the like.
  if (repeat || altKey || ctrlKey || metaKey || key.length > 1) return null;
  const direction = PAD[Math.max(...KEY_PADS.map((keys) => keys.indexOf(code)))];
  return direction ? `${shiftKey ? "throw" : "walk"} ${direction}` : null;
}

/** Choosing the next square walks to it. Choosing one farther off in a straight line throws a stone that way. */
export function moveToward(view: ExplorationView, { row, column }: Place): Move | null {
  const from = placeNamed(view, view.position);
  const [down, across] = [row - from.row, column - from.column];
  const distance = Math.max(Math.abs(down), Math.abs(across));
  const direction = Direction.ALL.find(
    ({ rowStep, columnStep }) => rowStep * distance === down && columnStep * distance === across,
  );
  if (!direction || distance === 0) return null;
  return `${distance === 1 ? "walk" : "throw"} ${direction.name}`;
}
