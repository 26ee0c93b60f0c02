import type { GameElement } from "../element/game-element.ts";
import { OnlineController } from "./online-controller.ts";

/** Marks an element that has a controller, in a way that a second copy of this script sees too. */
const ADOPTED = Symbol.for("parlour.online");

function adopt(candidate: EventTarget | undefined): void {
  if (!candidate || !("showTable" in candidate) || ADOPTED in candidate) return;
  const element = candidate as unknown as GameElement;
  if (element.hasUpdated) Reflect.set(element, ADOPTED, new OnlineController(element));
}

// A game fires this when it is first drawn, wherever and whenever it was made. Node has no document.
if ("document" in globalThis) {
  document.addEventListener(
    "game-change",
    (event) => {
      adopt(event.composedPath()[0]);
    },
    true,
  );
  document.querySelectorAll("*").forEach(adopt);
}
