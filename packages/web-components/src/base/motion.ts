/** Past this tempo, an animation would be a flicker. */
const FASTEST_ANIMATED_TEMPO = 6;

export function wantsMotion(tempo: number): boolean {
  return tempo <= FASTEST_ANIMATED_TEMPO && !matchMedia("(prefers-reduced-motion)").matches;
}

export function finishAnimations(root: ShadowRoot): void {
  for (const animation of root.getAnimations()) {
    if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
  }
}

/** The `translate` that would put something laid out at `from` on top of `to`. */
export function shift(from: DOMRect, to: DOMRect): string {
  return `${to.x - from.x}px ${to.y - from.y}px`;
}
