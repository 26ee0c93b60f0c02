import { html, type TemplateResult } from "lit";

/** A name that is cut short keeps its number, which is what tells Computer 1 from Computer 2. */
export function seatName(name: string): TemplateResult {
  const number = / \d{1,2}$/.exec(name)?.[0] ?? "";
  return html`<bdi part="name"><span>${name.slice(0, name.length - number.length)}</span>${number}</bdi>`;
}
