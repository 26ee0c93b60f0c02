// The table is always drawn as it stands. Animations only show how it came to be so.

/** Past this tempo, an animation would be a flicker. */
const FASTEST_ANIMATED_TEMPO = 6;
const REVEAL_MS = 200;

/** Where a game's choreography finds its pieces and moves them. Times are at the normal pace. */
export class Stage {
  readonly #root: ShadowRoot;
  readonly #tempo: number;
  #lastRevealAt = 0;

  constructor(root: ShadowRoot, tempo: number) {
    this.#root = root;
    this.#tempo = tempo;
  }

  all(selector: string, within: ParentNode = this.#root): HTMLElement[] {
    return [...within.querySelectorAll<HTMLElement>(selector)];
  }

  placeOf(selector: string): DOMRect | undefined {
    return this.all(selector)[0]?.getBoundingClientRect();
  }

  /** The first keyframe holds during the delay. */
  animate(piece: Element, keyframes: Keyframe[], ms: number, delay = 0, easing = "ease-in-out"): Animation {
    const timing = { duration: ms / this.#tempo, delay: delay / this.#tempo, easing };
    return piece.animate(keyframes, { ...timing, fill: "backwards" });
  }

  /** Keeps pieces looking as they did `before`, so that a result waits for the move that explains it. */
  reveal(selector: string, delay: number, before: Keyframe = { opacity: 0 }): void {
    for (const piece of this.all(selector)) this.animate(piece, [{ ...before, offset: 0 }], REVEAL_MS, delay);
    this.#lastRevealAt = Math.max(this.#lastRevealAt, delay);
  }

  /**
   * Holds words back until the table has shown what they tell.
   * @internal
   */
  revealLast(selector: string): void {
    if (this.#lastRevealAt > 0) this.reveal(selector, this.#lastRevealAt);
  }
}

export function wantsMotion(tempo: number): boolean {
  return tempo <= FASTEST_ANIMATED_TEMPO && !matchMedia("(prefers-reduced-motion)").matches;
}

export function finishAnimations(root: ShadowRoot): void {
  for (const animation of root.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

/** The `translate` that would put the middle of something laid out at `from` on the middle of `to`. */
export function shift(from: DOMRect, to: DOMRect): string {
  const across = to.left + to.right - from.left - from.right;
  const down = to.top + to.bottom - from.top - from.bottom;
  return `${across / 2}px ${down / 2}px`;
}
