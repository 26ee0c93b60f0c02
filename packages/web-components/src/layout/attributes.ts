/** Custom properties, to be set as the `style` property, since a strict content security policy refuses the attribute. */
export function properties(values: Record<string, number>): string {
  return Object.entries(values)
    .map(([name, value]) => `--${name}: ${Number(value.toFixed(3))}`)
    .join("; ");
}

/** The names whose values are true, as a `class`. */
export function classes(names: Record<string, boolean | undefined>): string {
  return Object.keys(names)
    .filter((name) => names[name])
    .join(" ");
}
