import { Deck, Hand, threeDecks, type Beginning, type Seat, type ThreeDecks } from "../../authoring.ts";
import type { HighCardOptions } from "./options.ts";

/** The context of the highest card chart. */
export interface Contest {
  readonly options: HighCardOptions;
  /** As they were before the first deal. */
  readonly decks: ThreeDecks;
  readonly deck: Deck;
  readonly hands: readonly [Hand, Hand];
  /** Who won each round so far, or null for a tie. */
  roundWinners: readonly (Seat | null)[];
}

export function beginContest({ options, random }: Beginning<HighCardOptions>): Contest {
  const decks = threeDecks(random);
  return {
    options,
    decks,
    deck: Deck.of(decks[options.deck]),
    hands: [new Hand(), new Hand()],
    roundWinners: [],
  };
}

export function copyContest({ options, decks, deck, hands, roundWinners }: Contest): Contest {
  return { options, decks, deck: deck.clone(), hands: [hands[0].clone(), hands[1].clone()], roundWinners };
}

export function dealHands({ options, deck, hands }: Contest): void {
  for (const hand of hands) hand.clear();
  for (let dealt = 0; dealt < options.cards; dealt++) for (const hand of hands) hand.add(deck.draw());
}

/** How much higher seat 0's highest card is than seat 1's. Suits don't count. */
export function lead({ hands }: Contest): number {
  return (hands[0].highest?.value ?? 0) - (hands[1].highest?.value ?? 0);
}

export function callTie(contest: Contest): void {
  contest.roundWinners = [...contest.roundWinners, null];
}

export function awardRound(contest: Contest): void {
  contest.roundWinners = [...contest.roundWinners, lead(contest) > 0 ? 0 : 1];
}

export function winsOf({ roundWinners }: Contest, seat: Seat): number {
  return roundWinners.filter((winner) => winner === seat).length;
}
