import { codesOf, parseCard, Suit, type Card, type Hearts } from "@parlour/core";
import { explaining, type Strategy, type Turn } from "../../authoring.ts";
import { costOf, dangerOf } from "./danger.ts";
import { isTopSpade, Knowledge, pointsOf, QUEEN } from "./knowledge.ts";
import { defenceAgainst, shooterIn } from "./moon.ts";
import { heartsHints, type Idea } from "./phrases.ts";

/** What a safe lead of spades is worth, in points. */
const DRAWING_THE_QUEEN = 0.6;

interface Plan {
  readonly move: string;
  readonly idea: Idea;
}

/** Plays Hearts as a careful person does: it weighs what a card may cost now against what it may cost if it is kept. */
export const dodger: Strategy<Hearts> = {
  name: "dodger",
  game: "hearts",
  isDefault: true,
  choose: (turn) => plan(turn).move,
  explain: explaining((_move: string, turn: Turn<Hearts>) => heartsHints.say(plan(turn).idea)),
};

function plan({ view, seat, moves, pick }: Turn<Hearts>): Plan {
  const knowledge = new Knowledge(view, seat);
  if (pick) return planPass(knowledge, pick.count);
  const [only = "", another] = moves;
  if (another === undefined) return { move: only, idea: "only-card" };

  const playable = moves.map(parseCard);
  const shooter = shooterIn(view, seat);
  const defence = shooter === null ? null : defenceAgainst(shooter, playable, knowledge);
  if (defence) return { move: defence.card.code, idea: defence.idea };

  const { hand } = knowledge;
  const card = cheapest(playable, (candidate) => {
    const kept = dangerOf(
      hand.cards.filter((held) => held !== candidate),
      knowledge,
    );
    return kept + costOf(candidate, knowledge) - (drawsQueen(candidate, knowledge) ? DRAWING_THE_QUEEN : 0);
  });
  return { move: card.code, idea: ideaBehind(card, knowledge) };
}

/** A short suit is only worth passing whole, so it weighs every way to pass by the hand that is left. */
function planPass(knowledge: Knowledge, count: number): Plan {
  const { cards } = knowledge.hand;
  const passed = cheapest(waysToTake(cards, count), (taken) =>
    dangerOf(
      cards.filter((card) => !taken.includes(card)),
      knowledge,
    ),
  );
  const emptiesSuit = passed.some(({ suit }) =>
    knowledge.hand.ofSuit(suit).every((card) => passed.includes(card)),
  );
  const hasSpades = passed.some((card) => card === QUEEN || isTopSpade(card));
  return {
    move: `pass ${codesOf(passed).join(" ")}`,
    idea: hasSpades ? "pass-spades" : emptiesSuit ? "pass-suit" : "pass-high",
  };
}

function waysToTake(cards: readonly Card[], count: number): Card[][] {
  if (count === 0) return [[]];
  return cards.flatMap((card, place) =>
    waysToTake(cards.slice(place + 1), count - 1).map((others) => [card, ...others]),
  );
}

/** Of those that cost least, the last, which among cards of a suit is the highest. */
function cheapest<Choice>(choices: readonly Choice[], costOfChoice: (choice: Choice) => number): Choice {
  return choices
    .map((choice) => ({ choice, cost: costOfChoice(choice) }))
    .reduce((best, next) => (next.cost <= best.cost ? next : best)).choice;
}

/** Leading spades forces the queen out, which is safe for a hand with nothing that she could fall on. */
function drawsQueen(card: Card, { best, hand, isQueenOut }: Knowledge): boolean {
  return best === null && isQueenOut && card.isOf(Suit.SPADES) && !hand.find(isTopSpade);
}

function ideaBehind(card: Card, knowledge: Knowledge): Idea {
  const { best, later, trick, isFirstTrick, isQueenOut } = knowledge;
  if (!best) {
    if (drawsQueen(card, knowledge)) return "draw-queen";
    const suit = knowledge.out.ofSuit(card.suit);
    return 2 * suit.filter(({ value }) => value < card.value).length < suit.length
      ? "lead-low"
      : "lead-early";
  }
  if (!card.isOf(best.card.suit)) {
    if (card === QUEEN) return "drop-queen";
    return isTopSpade(card) && isQueenOut ? "drop-top-spade" : "discard";
  }
  if (isFirstTrick) return "first-trick";
  if (card.value < best.card.value) return card === QUEEN ? "drop-queen" : "duck";
  const isClean = [...trick, card].every((one) => pointsOf(one) === 0);
  if (isClean && later.length === 0) return "free-trick";
  const couldDuck = knowledge.hand.ofSuit(card.suit).some(({ value }) => value < best.card.value);
  return couldDuck ? "cheap-trick" : "cannot-duck";
}
