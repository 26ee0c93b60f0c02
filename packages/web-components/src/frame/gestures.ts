import type { Narration, TableState } from "@parlour/table/internal";
import { framePhrases } from "./phrases.ts";

type Wording = Pick<Narration, "language" | "nameOf">;

// Not every browser counts taps as it counts clicks.
const DOUBLE_TAP = { ms: 400, px: 20 };

/** Two presses that are closer than this are one gesture, even where steps may come quickly. */
const QUICKEST_STEP_MS = 200;

/**
 * What a game makes of a quick second press of a move. With `once` it is dropped. With `steps` it counts unless it is
 * very quick, and then the player is told. With `freely` it always counts, while the moves need no decision.
 */
export type Repeats = "once" | "steps" | "freely";

/** Sees each press before its button or square does, so that one gesture is one move, and no press goes unanswered. */
export class Gestures {
  #lastTap: PointerEvent | undefined;
  #lastClickAt = -Infinity;

  /** Stops the second half of a double click, and a held key. Gives the reason if the press can do nothing. */
  screen(
    event: PointerEvent | KeyboardEvent,
    state: TableState,
    words: Wording,
    repeats: Repeats = "once",
  ): string | undefined {
    const target = (event.target as Element).closest("button, [role=gridcell]");
    if (!target) return undefined;
    const isClick = event.type === "click";
    const isStep = repeats === "steps" && target.matches("[role=gridcell], [part~=move]");
    const isNextStep = isStep && isClick && event.timeStamp - this.#lastClickAt >= QUICKEST_STEP_MS;
    if (this.#isRepeat(event) && !isNextStep && !mayRepeat(target, state, repeats)) {
      event.preventDefault();
      event.stopPropagation();
      return isStep ? framePhrases.in(words.language).tooQuick : undefined;
    }
    if (isClick) this.#lastClickAt = event.timeStamp;
    const isIdle =
      target.matches("[aria-disabled=true]") || (target.role === "gridcell" && state.moves.length === 0);
    return isClick && isIdle ? reasonFor(target, state, words) : undefined;
  }

  #isRepeat(event: PointerEvent | KeyboardEvent): boolean {
    if ("key" in event) return event.repeat && ["Enter", " "].includes(event.key);
    const last = this.#lastTap;
    if (event.pointerType !== "touch") return event.detail > 1;
    this.#lastTap = event;
    return (
      !!last &&
      event.timeStamp - last.timeStamp < DOUBLE_TAP.ms &&
      Math.hypot(event.x - last.x, event.y - last.y) < DOUBLE_TAP.px
    );
  }
}

/** In every game, undos and the items of a pick may come as fast as anyone likes. */
function mayRepeat(
  { part, ariaPressed }: Element,
  { toMove, lastMove, outcome }: TableState,
  repeats: Repeats,
): boolean {
  return (
    ariaPressed !== null ||
    part.contains("undo") ||
    (repeats === "freely" && part.contains("move") && toMove === null && lastMove?.seat === null && !outcome)
  );
}

function reasonFor(
  target: Element,
  { outcome, toMove, moves }: TableState,
  { language, nameOf }: Wording,
): string | undefined {
  const [{ part }, say] = [target, framePhrases.in(language)];
  if (part.contains("undo")) return say.nothingToUndo;
  if (outcome) return say.alreadyOver;
  if (moves.length === 0 && toMove !== null) return say.theirTurn(nameOf(toMove));
  return part.contains("hint") ? say.nothingToDecide : (target.getAttribute("title") ?? undefined);
}
