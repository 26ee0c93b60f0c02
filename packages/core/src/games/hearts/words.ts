import { at, counted, listed, parseCard, type NameOf, type Outcome, type Words } from "../../authoring.ts";
import { happenings } from "./happenings.ts";
import { layout } from "./layout.ts";
import { notation } from "./notation.ts";
import { objectionTo } from "./objection.ts";
import type { Hearts, HeartsHappening } from "./types.ts";
import type { HeartsView } from "./view.ts";

const WAYS = { left: "to the left", right: "to the right", across: "across the table" };

export const words = {
  title: "Hearts",
  summary: "Four players dodge the hearts and the queen of spades, and the fewest points win.",
  howToPlay: rulesOf(true, "100 points"),
  rulesInForce: ({ passing, points, hands }) =>
    rulesOf(passing === "rotate", counted(points, "point"), hands),
  question({ phase, direction, trick }, name) {
    if (phase === "passing" && direction) return `${name}, pass three cards ${WAYS[direction]}.`;
    return trick.length === 0 ? `${name}, lead a card.` : `${name}, play a card.`;
  },
  notation,
  refusal,
  happenings,
  tell,
  layout,
  verdict,
} satisfies Words<Hearts>;

function rulesOf(hasPassing: boolean, limit: string, hands?: number): string[] {
  const passing =
    "Before play, everyone passes three cards: to the left in the first hand, to the right in the second, across the " +
    "table in the third, and not at all in the fourth. Then the cycle begins again.";
  return [
    "Four players are dealt 13 cards each, and try not to take points. Each heart is one point, and the queen of " +
      "spades is 13.",
    ...(hasPassing ? [passing] : []),
    "Whoever holds the two of clubs leads it. Each player in turn must follow suit if they can, and may otherwise play " +
      "any card. The highest card of the suit led takes the trick, and its player leads the next. Aces are high.",
    "No points may be played on the first trick, and no heart may be led until a heart or the queen of spades has been " +
      "played. A player who holds nothing else is free of both rules.",
    "A player who takes all 26 points shoots the moon: they score nothing, and the others score 26 each.",
    `The game ends when someone has ${limit} and one player alone has the fewest, or after ` +
      `${hands === undefined ? "the last hand" : counted(hands, "hand")}. The fewest points win.`,
  ];
}

function refusal(view: HeartsView, move: string): string | undefined {
  switch (objectionTo(view, move)) {
    case "no-pass":
      return "No cards are being passed. Play one.";
    case "not-held":
      return `You don't hold the ${parseCard(move).name}.`;
    case "lead-the-two":
      return "The two of clubs must be led to the first trick.";
    case "follow-suit":
      return `You must follow suit: ${parseCard(at(view.trick, 0).card).suit?.description ?? ""} were led.`;
    case "no-points-yet":
      return "Neither a heart nor the queen of spades may be played on the first trick.";
    case "hearts-unbroken":
      return "A heart can't be led until a heart or the queen of spades has been played.";
    case null:
      return undefined;
  }
}

function tell(happening: HeartsHappening, nameOf: NameOf): string {
  const short = (code: string): string => parseCard(code).short;
  switch (happening.type) {
    case "hand-begun": {
      const { hand, direction } = happening;
      return `Hand ${hand} is dealt. ${direction ? `Three cards go ${WAYS[direction]}` : "No cards are passed"}.`;
    }
    case "passed":
      return `${nameOf(happening.seat)} passes three cards.`;
    case "received":
      return `${nameOf(happening.onlyFor)} gets ${listed(happening.cards.map(short))} from ${nameOf(happening.from)}.`;
    case "played":
      return `${nameOf(happening.seat)} ${happening.isLead ? "leads" : "plays"} ${short(happening.card)}.`;
    case "hearts-broken":
      return "Hearts may now be led.";
    case "trick-taken": {
      const { seat, points } = happening;
      return `${nameOf(seat)} takes the trick${points > 0 ? `, and ${counted(points, "point")}` : ""}.`;
    }
    case "moon":
      return `${nameOf(happening.seat)} shoots the moon!`;
    case "scored": {
      const totals = happening.points.map(
        (total, seat) => `${nameOf(seat)} ${total} (+${at(happening.added, seat)})`,
      );
      return `Points: ${totals.join(", ")}.`;
    }
  }
}

function verdict({ winners }: Outcome, { points }: HeartsView, nameOf: NameOf): string {
  const fewest = counted(Math.min(...points), "point");
  const names = listed(winners.map(nameOf));
  return winners.length === 1
    ? `${names} wins, with ${fewest}.`
    : `${names} share the win, with ${fewest} each.`;
}
