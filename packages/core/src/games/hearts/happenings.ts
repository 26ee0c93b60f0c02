import { at, range, type Step, type Words } from "../../authoring.ts";
import { ALL_POINTS, pointsIn } from "./cards.ts";
import { SEATS } from "./options.ts";
import { directionOf, giverTo } from "./passing.ts";
import { seatToPlay, winnerOf } from "./tricks.ts";
import type { Hearts, HeartsHappening } from "./types.ts";
import { receivedBy } from "./view.ts";

export const happenings: Words<Hearts>["happenings"] = {
  dealCards: ({ after }) => [{ type: "hand-begun", hand: after.handNumber, direction: directionOf(after) }],
  setAside: ({ before }) => [{ type: "passed", seat: before.passes.length }],
  exchangeCards: ({ after }) =>
    range(SEATS).map((seat) => ({
      type: "received",
      onlyFor: seat,
      from: giverTo(seat, directionOf(after) ?? "left"),
      cards: receivedBy(seat, after) ?? [],
    })),
  playCard({ before: { trick, areHeartsBroken }, after, event }) {
    if (!trick || event.type !== "play") return [];
    return [
      { type: "played", seat: seatToPlay(trick), card: event.card.code, isLead: trick.cards.length === 0 },
      ...(after.areHeartsBroken && !areHeartsBroken ? [{ type: "hearts-broken" } as const] : []),
    ];
  },
  takeTrick: ({ before: { trick } }) =>
    trick ? [{ type: "trick-taken", seat: winnerOf(trick), points: pointsIn(trick.cards) }] : [],
  scoreMoon: (step) => [{ type: "moon", seat: step.after.taken.indexOf(ALL_POINTS) }, scored(step)],
  scoreHand: (step) => [scored(step)],
};

function scored({ before, after: { points } }: Step<Hearts>): HeartsHappening {
  return {
    type: "scored",
    added: points.map((total, seat) => total - at(before.points, seat)),
    points: [...points],
  };
}
