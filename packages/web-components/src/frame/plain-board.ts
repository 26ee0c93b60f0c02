import type { Game, GameTypes } from "@parlour/core";
import { html, type TemplateResult } from "lit";
import { band } from "./band.ts";
import type { Scene } from "./scene.ts";

/** The table of a game that draws none of its own: its title, over its picture in text if it has one. */
export function plainBoard<T extends GameTypes>({ words }: Game<T>, scene: Scene<T>): TemplateResult {
  const picture = words.picture?.(scene.view).join("\n");
  return html`${band(scene.outcome ? "Game over" : words.summary, words.title)}
  ${picture && html`<pre part="picture" tabindex="0">${picture}</pre>`}`;
}
