import { codesOf, type Outcome, type Rules, type State } from "../../authoring.ts";
import { winsOf, type Contest } from "./contest.ts";
import { highCardOptions } from "./options.ts";
import type { HandView, HighCard } from "./types.ts";

const DEAL = Object.freeze(["deal"] as const);

export const rules: Rules<HighCard> = {
  id: "high-card",
  options: highCardOptions,
  seats: () => 2,
  toMove: () => null,
  moves: () => DEAL,
  view: ({ context }) => ({
    wins: [winsOf(context, 0), winsOf(context, 1)],
    cardsLeft: context.deck.size,
    hands: handViews(context),
    roundWinners: [...context.roundWinners],
    options: { ...context.options },
  }),
  isOpenMove: () => true,
  privateHands: false,
  outcome,
  tallies: ({ context: { roundWinners } }) => ({
    rounds: roundWinners.length,
    ties: roundWinners.filter((winner) => winner === null).length,
  }),
};

export function handViews({ hands }: Contest): HandView[] {
  return hands.flatMap(({ cards, lowest, highest }) =>
    lowest && highest ? { cards: codesOf(cards), lowest: lowest.code, highest: highest.code } : [],
  );
}

function outcome({ context }: State<HighCard>): Outcome {
  const lead = winsOf(context, 0) - winsOf(context, 1);
  return { winners: lead === 0 ? [] : [lead > 0 ? 0 : 1], reason: "rounds-played" };
}
