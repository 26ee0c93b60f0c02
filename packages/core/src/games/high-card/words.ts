import {
  at,
  counted,
  listed,
  onlyMove,
  parseCard,
  pluralOfValue,
  showDecks,
  tellDecks,
  type NameOf,
  type Outcome,
  type Step,
  type Words,
} from "../../authoring.ts";
import { handViews } from "./rules.ts";
import type { HighCard, HighCardHappening, HighCardView } from "./types.ts";

export const words = {
  title: "Highest card",
  summary: "Two hands are dealt, and the one with the highest card takes the round.",
  howToPlay: rulesOf("a hand", "the last round"),
  rulesInForce: ({ cards, rounds }) => rulesOf(`${counted(cards, "card")} each`, counted(rounds, "round")),
  notation: onlyMove("deal", "Deals the next round."),
  opening: ({ decks, options }) => [showDecks(decks, options.deck)],
  happenings: {
    dealHands: ({ after }) => [
      {
        type: "dealt",
        round: after.roundWinners.length + 1,
        cards: after.options.cards,
        cardsLeft: after.deck.size,
      },
      ...handViews(after).map((hand, seat) => ({ type: "hand" as const, seat, ...hand })),
    ],
    callTie: roundResult,
    awardRound: roundResult,
  },
  tell,
  verdict,
} satisfies Words<HighCard>;

function rulesOf(hand: string, rounds: string): string[] {
  return [
    `In each round two players are dealt ${hand}, from the top of the deck. The hand with the highest card wins the ` +
      "round. Aces are high, suits never count, and equal values are a tie.",
    `After ${rounds}, the player who has won more rounds wins the game.`,
  ];
}

function roundResult({ after }: Step<HighCard>): HighCardHappening[] {
  const seat = after.roundWinners.at(-1) ?? null;
  const card = at(handViews(after), seat ?? 0).highest;
  return [seat === null ? { type: "tie", card } : { type: "round-won", seat, card }];
}

function tell(happening: HighCardHappening, nameOf: NameOf): string {
  switch (happening.type) {
    case "decks":
      return tellDecks(happening);
    case "dealt": {
      const { round, cards, cardsLeft } = happening;
      return `Round ${round}: each player is given ${counted(cards, "card")}, which leaves ${cardsLeft} in the deck.`;
    }
    case "hand": {
      const short = (code: string): string => parseCard(code).short;
      const { seat, cards, lowest, highest } = happening;
      return `${nameOf(seat)} holds ${listed(cards.map(short))}: lowest ${short(lowest)}, highest ${short(highest)}.`;
    }
    case "round-won":
      return `${nameOf(happening.seat)} wins the round with the ${parseCard(happening.card).name}.`;
    case "tie":
      return `It is a tie: both highest cards are ${pluralOfValue(parseCard(happening.card).value)}.`;
  }
}

function verdict({ winners: [winner] }: Outcome, { wins }: HighCardView, nameOf: NameOf): string {
  const most = counted(Math.max(...wins), "round");
  return winner === undefined
    ? `The game is a draw, with ${most} won by each.`
    : `${nameOf(winner)} wins the game by ${most} to ${Math.min(...wins)}.`;
}
