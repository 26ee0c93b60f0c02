import type { Language, Reading } from "@parlour/core";

// A field for a number is a text field, since a browser reads `type="number"` by its own language and not the page's.

/** A phone's keypad has no minus, and its decimal mark may not be the page's. */
export function inputModeFor(min: number, decimals = 0): "numeric" | "text" {
  return min >= 0 && decimals === 0 ? "numeric" : "text";
}

/** Gives what was read from a field, or else has the browser show why it is refused. */
export function accepted(
  field: HTMLInputElement,
  { value, refusal }: Reading<number>,
  language: Language,
): number | undefined {
  field.setCustomValidity(refusal ? language.reword(refusal) : "");
  field.reportValidity();
  return value;
}

/** For a field's `input` event: the refusal was of what the field held before. */
export function withdrawRefusal({ target }: Event): void {
  (target as HTMLInputElement).setCustomValidity("");
}
