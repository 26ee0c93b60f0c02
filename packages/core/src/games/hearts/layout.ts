import {
  at,
  FRESH_CARDS,
  parseCard,
  type Layout,
  type Seat,
  type Viewer,
  type Zone,
} from "../../authoring.ts";
import { ALL_POINTS, placeOfBest } from "./cards.ts";
import { SEATS } from "./options.ts";
import { receiverFrom } from "./passing.ts";
import { layoutPhrases } from "./phrases.ts";
import type { HeartsView } from "./view.ts";

export function layout(view: HeartsView, viewer: Viewer): Layout {
  const say = layoutPhrases.in(viewer.language);
  const { handNumber, taken } = view;
  const hand = say.hand(handNumber);
  const isInPlay = view.leader !== null;
  return {
    headline: headlineOf(view, viewer),
    caption:
      handNumber === 0
        ? say.upTo(view.options.points)
        : isInPlay && view.areHeartsBroken
          ? say.broken(hand)
          : hand,
    seats: view.points.map((points, seat) => ({
      figures: [
        { label: say.points, value: points },
        { label: say.taken, value: at(taken, seat) },
      ],
      ...(taken[seat] === ALL_POINTS && { badge: say.moon }),
      zones:
        seat === viewer.seat
          ? ownZones(view, viewer, seat)
          : [{ kind: "fan", cards: at(view.handSizes, seat) }],
    })),
    centre: [handNumber === 0 ? { kind: "pile", cards: FRESH_CARDS.length } : trickZone(view)],
  };
}

function headlineOf(
  { phase, handNumber, direction, played }: HeartsView,
  { language }: Viewer,
): string | undefined {
  const say = layoutPhrases.in(language);
  if (phase === "over") return say.gameOver;
  if (phase === "ready") return handNumber === 0 ? undefined : say.handOver;
  return phase === "passing" && direction
    ? say.pass(direction)
    : say.trick(Math.floor(played.length / SEATS) + 1);
}

/** What was passed, either way, stands out until the seat has played its first card. */
function ownZones(view: HeartsView, { language, nameOf }: Viewer, seat: Seat): Zone[] {
  const { hand, passed, received, direction } = view;
  const isFresh = !view.playedBy.includes(seat);
  const cards = (hand ?? []).map((card) => ({
    card,
    move: card,
    isMarked: isFresh && !!received?.includes(card),
  }));
  if (!passed || !direction || !isFresh) return [{ kind: "fan", cards }];
  const label = layoutPhrases.in(language).passedTo(nameOf(receiverFrom(seat, direction)));
  return [
    { kind: "fan", cards },
    { kind: "row", label, cards: passed },
  ];
}

/** A finished trick stays until the next is led. */
function trickZone({ trick, lastTrick }: HeartsView): Zone {
  if (trick.length > 0 || lastTrick.length === 0) return { kind: "trick", cards: trick };
  const best = placeOfBest(lastTrick.map(({ card }) => parseCard(card)));
  return { kind: "trick", cards: lastTrick, winner: at(lastTrick, best).seat };
}
