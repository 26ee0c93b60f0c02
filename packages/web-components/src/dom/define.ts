/** Defines a tag unless it is taken, so that a script may be loaded twice, or beside another game's. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
