import { shift } from "../../base/index.ts";

// The table is always drawn as it stands. These animations only show how it came to be so.

const SWEEP_MS = 380;
const DEAL_MS = 460;
const BETWEEN_CARDS_MS = 110;
const VERDICT_MS = 200;

/** Notes where the last battle's cards lie. What it returns sweeps them away, and deals the new ones. */
export function choreographFlip(root: ParentNode, tempo: number): () => void {
  const all = (selector: string, within = root): HTMLElement[] => [
    ...within.querySelectorAll<HTMLElement>(selector),
  ];
  const placeOf = (pile?: string): DOMRect | undefined =>
    all(`#${pile ?? "spoils"}`)[0]?.getBoundingClientRect();
  const play = (element: Element, keyframes: Keyframe[], duration: number, delay: number): Animation =>
    element.animate(keyframes, {
      duration: duration / tempo,
      delay: delay / tempo,
      easing: "ease-in-out",
      fill: "backwards",
    });

  const leaving = all("[data-to]").map((card) => ({
    copy: card.cloneNode() as HTMLElement,
    from: card.getBoundingClientRect(),
    to: placeOf(card.dataset.to),
  }));

  const [band] = all(".middle");
  const bandColour = band && getComputedStyle(band).backgroundColor;

  return () => {
    const [sweep] = all(".sweep");
    for (const { copy, from, to } of leaving) {
      if (!sweep || !to) continue;
      const origin = sweep.getBoundingClientRect();
      delete copy.dataset.from;
      delete copy.dataset.to;
      copy.style.width = `${from.width}px`;
      sweep.append(copy);
      const path = [
        { translate: shift(origin, from), opacity: 1 },
        { translate: shift(origin, to), opacity: 1, offset: 0.85 },
        { translate: shift(origin, to) },
      ];
      play(copy, path, SWEEP_MS, 0).onfinish = () => {
        copy.remove();
      };
    }

    const dealAt = leaving.length > 0 ? SWEEP_MS * 0.7 : 0;
    let landedAt = dealAt;
    for (const lane of all(".lane")) {
      all("[data-from]", lane).forEach((card, index) => {
        const pile = placeOf(card.dataset.from);
        const delay = dealAt + index * BETWEEN_CARDS_MS;
        const onPile = {
          offset: 0,
          translate: pile && shift(card.getBoundingClientRect(), pile),
          rotate: card.hasAttribute("card") ? "y 180deg" : "none",
        };
        play(card, [onPile], DEAL_MS, delay);
        landedAt = Math.max(landedAt, delay + DEAL_MS);
      });
    }

    // The result waits until the cards can be read.
    if (band) play(band, [{ offset: 0, backgroundColor: bandColour }], VERDICT_MS, landedAt);
    for (const word of all("[part=headline] b, .lane b"))
      play(word, [{ offset: 0, opacity: 0 }], VERDICT_MS, landedAt);
    for (const card of all(".laid")) play(card, [{ offset: 0, filter: "none" }], VERDICT_MS, landedAt);
  };
}
