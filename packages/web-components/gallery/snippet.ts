/** What a reader has chosen for an element, by the name of its attribute or custom property. */
export type Choices = ReadonlyMap<string, string>;

/** The element's markup, with custom properties in its `style`. An empty value is a switch that is on. */
export function markupFor(tag: string, choices: Choices): string {
  const isStyle = ([name]: readonly [string, string]): boolean => name.startsWith("--");
  const style = [...choices].filter(isStyle).map(([name, value]) => `${name}: ${value}`);
  const attributes = [...choices].filter((choice) => !isStyle(choice));
  if (style.length > 0) attributes.push(["style", style.join("; ")]);
  const written = attributes.map(([name, value]) =>
    value === "" ? ` ${name}` : ` ${name}="${escaped(value)}"`,
  );
  return `<${tag}${written.join("")}></${tag}>`;
}

function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");
}
