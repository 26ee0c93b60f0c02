import type { Holdem, PlayedMove } from "@parlour/core";
import { shift, type Stage } from "../../element/index.ts";

const SLIDE_MS = 380;
const BETWEEN_CARDS_MS = 90;
const POT = "[part=pots]";

/** Notes where the bets lie. What it returns moves the chips and turns the cards, in the order in which things happened. */
export function choreographMove(stage: Stage, { happenings }: PlayedMove<Holdem>): () => void {
  const bets = stage.all(".deed [part=chips]").map((chips) => ({
    copy: chips.cloneNode(true) as HTMLElement,
    from: chips.getBoundingClientRect(),
  }));
  const boardBefore = stage.all("[part=board] playing-card").length;
  const has = (type: Holdem["happening"]["type"]): boolean =>
    happenings.some((happening) => happening.type === type);

  return () => {
    let time = 0;
    if (has("hand-begun")) time = deal(stage, stage.all(".hole playing-card"), time);
    if (has("street") || has("awarded")) {
      if (!has("hand-begun")) for (const bet of bets) gather(stage, bet);
      time += SLIDE_MS;
    } else {
      for (const { seat } of happenings.filter(({ type }) => type === "acted" || type === "posted") as {
        seat: number;
      }[]) {
        slide(stage, `#seat-${seat} [part=chips]`, `#seat-${seat} [part=stack]`, time);
      }
    }
    time = deal(
      stage,
      stage.all("[part=board] playing-card").slice(has("hand-begun") ? 0 : boardBefore),
      time,
    );
    if (!has("awarded")) return;
    for (const seat of stage.all(".won")) slide(stage, `#${seat.id} [part=chips]`, POT, time);
    stage.reveal(
      "[part=headline], [part=badge], [part=stack], [part=stakes].result, [part=side-pots], [part=own-hand]",
      time,
    );
    stage.reveal(".lit, .dim", time, { filter: "none", top: 0 });
    stage.reveal(".won .plate", time, { backgroundColor: "#0007", color: "inherit" });
  };
}

/** Brings cards one by one from the middle of the table, and says when the last has landed. */
function deal(stage: Stage, cards: readonly Element[], startAt: number): number {
  const dealer = stage.placeOf("[part=headline]");
  if (!dealer || cards.length === 0) return startAt;
  const gap = Math.min(BETWEEN_CARDS_MS, SLIDE_MS / cards.length);
  cards.forEach((card, index) => {
    const inHand = { offset: 0, translate: shift(card.getBoundingClientRect(), dealer), scale: 0 };
    stage.animate(card, [inHand], SLIDE_MS, startAt + index * gap);
  });
  return startAt + (cards.length - 1) * gap + SLIDE_MS;
}

/** Brings chips to where they now lie, unseen until they set off. */
function slide(stage: Stage, chips: string, origin: string, startAt: number): void {
  const [[piece], from] = [stage.all(chips), stage.placeOf(origin)];
  if (!piece || !from) return;
  const translate = shift(piece.getBoundingClientRect(), from);
  stage.animate(
    piece,
    [
      { offset: 0, translate, opacity: 0 },
      { offset: 0.15, opacity: 1 },
    ],
    SLIDE_MS,
    startAt,
  );
}

/** A bet that has left the table's picture is carried to the pot as a copy. */
function gather(stage: Stage, { copy, from }: { copy: HTMLElement; from: DOMRect }): void {
  const pot = stage.placeOf(POT);
  if (!pot) return;
  stage.all(".sweep")[0]?.append(copy);
  const origin = copy.getBoundingClientRect();
  const path = [
    { translate: shift(origin, from), opacity: 1 },
    { opacity: 1, offset: 0.8 },
    { translate: shift(origin, pot) },
  ];
  stage.animate(copy, path, SLIDE_MS).onfinish = () => {
    copy.remove();
  };
}
