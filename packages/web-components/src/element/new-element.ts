import { ParlourError, quoted } from "@parlour/core";
import type { GameElement } from "./game-element.ts";

/** A new `<id-game>`. Throws an `unknown-game` error if the page hasn't defined one. */
export function newElementOf(gameId: string): GameElement {
  const tag = `${gameId}-game`;
  const Defined = customElements.get(tag);
  const element = Defined && new Defined();
  if (element && isGameElement(element)) return element;
  throw new ParlourError("unknown-game", `This page has no element ${quoted(tag)} to show it in.`);
}

/** Not `instanceof`, because each script on a page brings its own copy of the base class. */
function isGameElement(element: Element): element is GameElement {
  return "lastMove" in element;
}
