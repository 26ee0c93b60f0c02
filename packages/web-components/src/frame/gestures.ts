import type { Narration, TableState } from "@parlour/table/internal";
import { framePhrases } from "./phrases.ts";

type Wording = Pick<Narration, "language" | "nameOf">;

// Not every browser counts taps as it counts clicks.
const DOUBLE_TAP = { ms: 400, px: 20 };

/** Sees each press before its button or square does, so that one gesture is one move, and no press goes unanswered. */
export class Gestures {
  #lastTap: PointerEvent | undefined;

  /** Stops the second half of a double click, and a held key. Gives the reason if the press can do nothing. */
  screen(event: PointerEvent | KeyboardEvent, state: TableState, words: Wording): string | undefined {
    const target = (event.target as Element).closest("button, [role=gridcell]");
    if (!target) return undefined;
    if (this.#isRepeat(event) && !mayRepeat(target, state)) {
      event.preventDefault();
      event.stopPropagation();
      return undefined;
    }
    const isIdle =
      target.matches("[aria-disabled=true]") || (target.role === "gridcell" && state.moves.length === 0);
    return event.type === "click" && isIdle ? reasonFor(target, state, words) : undefined;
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

/** Flips and rolls may come as fast as anyone likes, since nothing is decided by them. So may undos, and the items of a pick. */
function mayRepeat({ part, ariaPressed }: Element, { toMove, lastMove, outcome }: TableState): boolean {
  return (
    ariaPressed !== null ||
    part.contains("undo") ||
    (part.contains("move") && toMove === null && lastMove?.seat === null && !outcome)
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
