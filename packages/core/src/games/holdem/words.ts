import {
  counted,
  describeDecider,
  grouped,
  listed,
  nameOfHand,
  parseCard,
  UNKNOWN,
  type NameOf,
  type Outcome,
  type Seat,
  type Words,
} from "../../authoring.ts";
import { happenings } from "./happenings.ts";
import { notation, type HoldemMove } from "./notation.ts";
import { pictureWith } from "./picture.ts";
import { raiseInChips, whyRefused } from "./refusals.ts";
import type { Holdem, HoldemHappening } from "./types.ts";
import type { HoldemView } from "./view.ts";

type Of<Type> = HoldemHappening & { type: Type };

const RULES = [
  "Everyone is dealt two cards that nobody else sees. The two seats after the button post the blinds, and the " +
    "button moves on after each hand. Five shared cards come in three steps: the flop (three), the turn and the " +
    "river. There is betting before the flop and after each step.",
  "In turn, check if you owe nothing, call what you owe, raise, or fold. A raise names your total on this " +
    "street. It must add at least the big blind, and at least the biggest bet or raise so far, unless it is all in.",
  "If all but one fold, that one takes the pot. Otherwise the best five of each player's seven cards are compared. " +
    "A player who is all in can win only as much from each rival as they put in, and the rest makes side pots.",
  "The game ends when one player has every chip, or after the last hand. Whoever has gained most wins.",
];

export const words = {
  title: "Texas hold'em",
  summary: "No-limit poker for play chips: two cards each, and five to share.",
  howToPlay: RULES,
  rulesInForce: (options) => [...RULES, [tellStakes(options), ...tellExtras(options)].join(" ")],
  notation,
  question,
  refusal,
  happenings,
  tell,
  picture: (view, nameOf) =>
    pictureWith(view, nameOf, {
      amount: amountText,
      cards: cardsText,
      folded: "folded",
      allIn: "all in",
      bet: (amount) => `bet ${amount}`,
      board: (cards) => `Board: ${cards}`,
      pot: (amount) => `Pot: ${amount}`,
    }),
  recap,
  verdict,
} satisfies Words<Holdem>;

function tellStakes({ blinds, hands, decimals }: Holdem["options"]): string {
  const posted = blinds.filter((blind) => blind > 0).map((blind) => amountText(blind / 10 ** decimals));
  if (posted.length === 0) return `There are no blinds here, for at most ${counted(hands, "hand")}.`;
  return `The blinds here are ${listed(posted)}, for at most ${counted(hands, "hand")}.`;
}

function tellExtras({ doubleEvery, rebuys }: Holdem["options"]): string[] {
  return [
    ...(doubleEvery > 0
      ? [`They double after every ${doubleEvery === 1 ? "hand" : counted(doubleEvery, "hand")}.`]
      : []),
    ...(rebuys > 0
      ? [`A player with no chips may buy in again, ${rebuys === 1 ? "once" : `up to ${rebuys} times`}.`]
      : []),
  ];
}

function question({ phase, toCall, pot }: HoldemView, name: string): string {
  if (phase === "rebuying") return `${name}, you have no chips left. Do you rebuy, or decline?`;
  return toCall > 0
    ? `${name}, it is ${amountText(toCall)} to call, with ${amountText(pot)} in the pot. What do you do?`
    : `${name}, there is nothing to call, with ${amountText(pot)} in the pot. What do you do?`;
}

function refusal(view: HoldemView, move: HoldemMove): string {
  const { toCall, leastRaise } = view;
  const { min, max } = raiseInChips(view);
  return {
    misfit: "That doesn't fit the table as it stands.",
    "rebuy-first": 'A player with no chips must first say "rebuy" or "decline".',
    "no-rebuy": "Nobody is being asked to rebuy.",
    "too-few": "A hand needs two players who have chips and aren't sitting out.",
    "no-hand": 'No hand is being played. "deal" begins the next.',
    "mid-hand": "This hand isn't over yet.",
    "bet-to-answer": `There is a bet to answer: call ${toCall}, or fold.`,
    "nothing-to-call": "There is nothing to call.",
    "only-all-in": `The only raise here is all in, to ${max}.`,
    "out-of-range": `A raise here is to a total from ${min} to ${max}.`,
    "no-chips": "A call takes every chip, so there is nothing to raise with.",
    "not-reopened": `An all-in of less than a full raise (${leastRaise}) doesn't reopen the betting. Call or fold.`,
    "no-answer": "Nobody has the chips to answer a raise.",
  }[whyRefused(view, move)];
}

const POSTED = {
  ante: "an ante",
  "small-blind": "the small blind",
  "big-blind": "the big blind",
  straddle: "a straddle",
  post: "a newcomer's blind",
};

function tell(happening: HoldemHappening, nameOf: NameOf): string {
  switch (happening.type) {
    case "hand-begun":
      return happening.isDead
        ? `Hand ${grouped(happening.hand)}: the button is dead.`
        : `Hand ${grouped(happening.hand)}: ${nameOf(happening.button)} has the button.`;
    case "doubled":
      return `The blinds double, to ${listed(happening.blinds.map(amountText))}.`;
    case "seat-changed":
      return tellChange(happening, nameOf(happening.seat));
    case "last-hand":
      return "This is the last hand.";
    case "antes":
      return `Everyone antes ${amountText(happening.chips)}.`;
    case "posted": {
      const [name, what, chips] = [
        nameOf(happening.seat),
        POSTED[happening.kind],
        amountText(happening.chips),
      ];
      return happening.isAllIn
        ? `${name} posts ${what}, ${chips}, and is all in.`
        : `${name} posts ${what}, ${chips}.`;
    }
    case "dealt":
      return `${nameOf(happening.onlyFor)} is dealt ${cardsText(happening.cards)}.`;
    case "acted":
      return tellAction(happening, nameOf(happening.seat));
    case "returned":
      return `${nameOf(happening.seat)} takes back ${amountText(happening.chips)} that nobody matched.`;
    case "street":
      return `The ${happening.street} is ${cardsText(happening.cards)}, with ${amountText(happening.pot)} in the pot.`;
    case "shown":
      return tellShown(happening, nameOf(happening.seat));
    case "awarded":
      return tellAward(happening, nameOf);
    case "out":
      return `${nameOf(happening.seat)} is out of chips.`;
  }
}

function tellChange({ change, chips }: Of<"seat-changed">, name: string): string {
  return {
    join: `${name} sits down with ${amountText(chips)}.`,
    leave: `${name} leaves the table.`,
    "sit-out": `${name} sits out.`,
    "sit-in": `${name} is back.`,
    rebuy: `${name} buys in again for ${amountText(chips)}.`,
    decline: `${name} doesn't buy in again.`,
    "hand-over": `${name}'s cards are put away.`,
  }[change];
}

function tellAction({ kind, paid, bet, isAllIn }: Of<"acted">, name: string): string {
  switch (kind) {
    case "fold":
      return `${name} folds.`;
    case "check":
      return `${name} checks.`;
    case "call":
      return isAllIn
        ? `${name} calls ${amountText(paid)}, and is all in.`
        : `${name} calls ${amountText(paid)}.`;
    case "bet":
      return isAllIn ? `${name} bets ${amountText(bet)}, and is all in.` : `${name} bets ${amountText(bet)}.`;
    case "raise":
      return isAllIn
        ? `${name} raises to ${amountText(bet)}, and is all in.`
        : `${name} raises to ${amountText(bet)}.`;
  }
}

function tellShown({ cards, ranking }: Of<"shown">, name: string): string {
  if (cards.every((code) => code === UNKNOWN)) return `${name} doesn't show.`;
  if (!ranking) return `${name} shows ${cardsText(cards)}.`;
  return `${name} shows ${cardsText(cards)}: ${nameOfHand(ranking)} (${cardsText(ranking.best)}).`;
}

const ORDINALS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

function tellAward({ number, of, chips, winners, shares, decider }: Of<"awarded">, nameOf: NameOf): string {
  const pot =
    of === 1
      ? "the pot"
      : number === 0
        ? "the main pot"
        : of === 2
          ? "the side pot"
          : `the ${ORDINALS[number - 1] ?? ""} side pot`;
  const [names, total, taken] = [
    listed(winners.map(nameOf)),
    amountText(chips),
    listed(shares.map(amountText)),
  ];
  const award =
    winners.length === 1
      ? `${names} wins ${pot} of ${total}${shares[0] === chips ? "" : `, and takes ${taken} after the rake`}.`
      : `${names} split ${pot} of ${total}, and take ${taken}.`;
  return decider ? `${award} It is decided by ${describeDecider(decider)}.` : award;
}

function recap({ hand, hole, board, positions }: HoldemView, seat: Seat, net: number | null): string | null {
  if (!positions[seat]) return null;
  const shared = board.length > 0 ? `on ${cardsText(board)}` : "and no flop";
  const result = net === null ? "no result" : `${net < 0 ? "lost" : "won"} ${amountText(Math.abs(net))}`;
  return `Hand ${grouped(hand)}: ${cardsText(hole[seat] ?? [UNKNOWN, UNKNOWN])} ${shared}, ${net === 0 ? "even" : result}.`;
}

function verdict({ winners, reason, payoffs = [] }: Outcome, view: HoldemView, nameOf: NameOf): string {
  const [names, hands] = [listed(winners.map(nameOf)), counted(view.street ? view.hand : 0, "hand")];
  const gain = amountText(Math.max(0, ...winners.map((seat) => view.nets[seat] ?? 0)));
  if (reason === "last-player") return `${names} wins, as the last player at the table after ${hands}.`;
  if (winners.length === 0 && !view.options.recorded && [...payoffs, ...view.nets].some(Boolean))
    return `After ${hands}, nobody who is still at the table is up.`;
  if (winners.length === 0 && payoffs.some(Boolean)) return `After ${hands} and the rake, nobody is up.`;
  if (winners.length === 0) return `After ${hands}, everyone has what they began with.`;
  if (reason === "last-standing") return `${names} wins every chip in ${hands}, and is ${gain} up.`;
  return winners.length === 1
    ? `${names} wins the game, ${gain} up after ${hands}.`
    : `${names} share the game, each ${gain} up after ${hands}.`;
}

/** "1,200", or "0.50" where the chips are cents. */
export function amountText(amount: number): string {
  if (Number.isInteger(amount)) return grouped(amount);
  return amount.toFixed(2).replace(/\d+/, (whole) => grouped(Number(whole)));
}

function cardsText(codes: readonly string[]): string {
  return codes.map((code) => (code === UNKNOWN ? code : parseCard(code).short)).join(" ");
}
