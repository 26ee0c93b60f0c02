import { wordsIn, type Game, type GameTypes } from "@parlour/core";
import { css, html, type TemplateResult } from "lit";
import { band } from "./band.ts";
import { framePhrases } from "./phrases.ts";
import type { Scene } from "./scene.ts";

/** The table of a game that draws none of its own: its title, over its picture in text if it has one. */
export function plainBoard<T extends GameTypes>(game: Game<T>, scene: Scene<T>): TemplateResult {
  const words = wordsIn(scene.language, game);
  const picture = words.picture?.(scene.view, scene.nameOf).join("\n");
  return html`${band(scene.outcome ? framePhrases.in(scene.language).gameOver : words.summary, words.title)}
  ${picture && html`<pre part="picture" tabindex="0">${picture}</pre>`}`;
}

export const pictureStyles = css`
  pre {
    width: fit-content;
    max-width: 100%;
    margin: auto;
    padding: 1em;
    overflow: auto;
    font:
      1.2em / 1.3 ui-monospace,
      monospace;
  }
`;
