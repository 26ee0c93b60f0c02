import { parseCard } from "@parlour/core";

// One-line rules for Hearts, of the kind that a beginner is told. Each passes its three highest cards.

const byValue = (codes) => codes.toSorted((one, other) => parseCard(one).value - parseCard(other).value);

function rule(name, play) {
  return {
    name,
    choose: ({ view, moves, pick }) =>
      pick ? `pass ${byValue(pick.from).slice(-3).join(" ")}` : play(byValue(moves), view),
  };
}

function loses(card, { trick }) {
  const suit = trick[0]?.card[1];
  const beats = (other) => other.card[1] === suit && parseCard(other.card).value > parseCard(card).value;
  return suit !== undefined && (card[1] !== suit || trick.some(beats));
}

const highestLoser = (cards, view) => cards.findLast((card) => loses(card, view)) ?? cards[0];

const lowest = rule("lowest", (cards) => cards[0]);
const highest = rule("highest", (cards) => cards.at(-1));
const ducker = rule("ducker", highestLoser);
export const dumper = rule("dumper", (cards, view) =>
  cards.includes("Qs") && loses("Qs", view) ? "Qs" : highestLoser(cards, view),
);

export const RULES = [lowest, highest, ducker, dumper];

/** Tries to take everything: it passes its lowest cards, plays its highest, and throws away its lowest. */
export const shooter = {
  name: "shooter",
  choose({ view: { trick }, moves, pick }) {
    if (pick) return `pass ${byValue(pick.from).slice(0, 3).join(" ")}`;
    const cards = byValue(moves);
    const isDiscard = trick.length > 0 && cards[0][1] !== trick[0].card[1];
    return isDiscard ? (cards.find((card) => card[1] !== "h") ?? cards[0]) : cards.at(-1);
  },
};
