/** An option's default as a field's placeholder, which has room for only the first clause of a description. */
export function placeholderFor(usual = ""): string {
  return usual.replace(/, .*/, "");
}
