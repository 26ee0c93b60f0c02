import { dealFrom, shift, type Stage } from "../../element/index.ts";

const SWEEP_MS = 380;

/** Notes where the last battle's cards lie. What it returns sweeps them away, and deals the new ones. */
export function choreographFlip(stage: Stage): () => void {
  // Copied by the script's own document, since an iframe that the game was moved to knows no such element.
  const leaving = stage.all("[data-to]").map((card) => ({
    copy: document.importNode(card),
    from: card.getBoundingClientRect(),
    to: stage.placeOf(`#${card.dataset.to ?? ""}`),
  }));
  const [bandColour] = stage.all(".band").map((band) => getComputedStyle(band).backgroundColor);

  return () => {
    const [sweep] = stage.all(".sweep");
    for (const { copy, from, to } of leaving) {
      if (!sweep || !to) continue;
      delete copy.dataset.to;
      copy.style.width = `${from.width}px`;
      sweep.append(copy);
      const origin = copy.getBoundingClientRect();
      const path = [
        { translate: shift(origin, from), opacity: 1 },
        { translate: shift(origin, to), opacity: 1, offset: 0.85 },
        { translate: shift(origin, to) },
      ];
      stage.animate(copy, path, SWEEP_MS).onfinish = () => {
        copy.remove();
      };
    }

    const dealAt = leaving.length > 0 ? SWEEP_MS * 0.7 : 0;
    const landedAt = Math.max(
      ...stage
        .all(".lane")
        .map((lane) => dealFrom(stage, lane.dataset.from ?? "", stage.all("[data-new]", lane), dealAt)),
    );
    stage.reveal(".band", landedAt, { backgroundColor: bandColour });
    stage.reveal("[part=headline] b, .over [part=headline] small, .lane b, .plate b", landedAt);
    stage.reveal(".laid", landedAt, { filter: "none" });
  };
}
