import { at, type Holdem, type Random, type Seat } from "@parlour/core";
import { explaining, type Strategy } from "../../authoring.ts";
import { checkOrCall, checkOrFold, indexesOf, raiseBy, type HoldemTurn, type Move } from "./moves.ts";
import { tellThought, type Thought } from "./phrases.ts";
import { actsLast, chancesOf, isLastBet, isUnraised, rivalsOf, winnable } from "./prospects.ts";
import { strengthOf } from "./strength.ts";

type Plan = Thought & { readonly move: Move };

/** The share of hands worth the first raise before the flop, by how many seats are still to act. */
const OPENING_SHARES = [0.35, 0.8, 0.52, 0.34, 0.25, 0.2, 0.15, 0.13, 0.12, 0.11];
/** As shares of the pot. Bluffs come in the same sizes as good hands, so a size gives nothing away. */
const SIZES = [0.5, 0.65, 0.8, 1];

/** Weighs its equity against the ranges that the betting suggests, with the pot's odds and its position. */
export const shark: Strategy<Holdem> = {
  name: "shark",
  game: "holdem",
  isDefault: true,
  choose: (turn) => plan(turn).move,
  explain: explaining((_move, turn) => tellThought(plan(turn))),
};

function plan(turn: HoldemTurn): Plan {
  const { view, seat } = turn;
  if (view.phase === "rebuying") return { move: "rebuy", idea: "rebuy" };
  // A fork leaves the turn's generator as it was, so that explaining a move thinks the very same thoughts.
  const random = turn.random.fork(0);
  const hole = indexesOf(view.hole[seat]);
  if (hole.length < 2) return { move: checkOrFold(turn), idea: "unknown-cards" };
  const rivals = rivalsOf(view, seat);
  if (view.street === "preflop" && isUnraised(view) && turn.amount)
    return open(turn, strengthOf(hole, []), rivals, random);

  const { equity, edge } = chancesOf(view, seat, random);
  return view.toCall > 0
    ? answer(turn, equity, edge, rivals, random)
    : lead(turn, equity, edge, rivals, random);
}

/** Before the flop with no raise yet, it goes by its cards and its position alone. */
function open(turn: HoldemTurn, strength: number, rivals: readonly Seat[], random: Random): Plan {
  const { view } = turn;
  const limpers = view.history.filter(({ kind }) => kind === "call").length;
  const behind = rivals.length - limpers;
  const share =
    limpers > 0
      ? Math.min(0.35, at(OPENING_SHARES, behind)) / Math.sqrt(limpers)
      : at(OPENING_SHARES, behind);
  const top = 1 - strength;
  if (top <= share)
    return { move: raiseBy(turn, random.pick(SIZES.slice(limpers > 0 ? 2 : 0))), idea: "open", top };
  if (view.toCall === 0) return { move: "check", idea: "free-flop", top };
  const isCheap = top <= (limpers > 0 ? 2 * share : 0) || view.toCall <= view.pot / 7;
  return isCheap ? { move: "call", idea: "cheap-flop", top } : { move: "fold", idea: "weak-cards", top };
}

/** With nothing to pay, it bets most of its good hands, and some that can win no other way. */
function lead(turn: HoldemTurn, equity: number, edge: number, rivals: readonly Seat[], random: Random): Plan {
  const { view, seat } = turn;
  const isRiver = view.street === "river";
  const isLast = actsLast(view, seat, rivals);
  const bet = raiseBy(turn, random.pick(SIZES));
  if (edge > (isRiver ? 0.66 : 0.6) + 0.04 * (rivals.length - 1)) {
    const isTrap = !isLast && random.float() < 0.15;
    return isTrap ? { move: "check", idea: "trap", equity } : { move: bet, idea: "value", equity };
  }
  // Before the river the best bluffs are those that may yet improve. On it, they are those with no other hope.
  const suits = isRiver ? edge < 0.25 : edge > 0.3 && edge < 0.5;
  const canFold = rivals.every((rival) => !view.allIn[rival]);
  const howOften = ((suits ? 0.45 : isRiver ? 0 : 0.3) * (isLast ? 1.2 : 0.8)) / rivals.length ** 2;
  return canFold && random.float() < howOften
    ? { move: bet, idea: "bluff", equity }
    : { move: "check", idea: "wait", equity };
}

function answer(
  turn: HoldemTurn,
  equity: number,
  edge: number,
  rivals: readonly Seat[],
  random: Random,
): Plan {
  const { view, seat, amount } = turn;
  const asked = view.toCall / winnable(view, seat);
  const paysNoMore = isLastBet(view, seat, rivals);
  // With more betting to come, a hand is often pushed out before it can win, and more often if it must act first.
  const share = paysNoMore ? 1 : actsLast(view, seat, rivals) ? 0.92 : 0.82;
  // Each seat that has yet to answer the bet may raise it.
  const waiting = rivals.filter((rival) => at(view.bets, rival) < view.price && !view.allIn[rival]);
  const realised = equity * share * 0.96 ** waiting.length;
  const raise = raiseBy(turn, random.pick(SIZES.slice(1)));
  const worthRaising =
    (view.street === "preflop" ? 0.58 : view.street === "river" ? 0.8 : 0.72) + 0.03 * (rivals.length - 1);
  if (amount && edge > worthRaising && random.float() < 0.85) return { move: raise, idea: "value", equity };
  if (realised >= asked) return { move: checkOrCall(turn), idea: "priced-in", equity, asked };

  const isDeep = at(view.stacks, seat) > 4 * view.pot && rivals.length === 1;
  const isBluff = amount && isDeep && !paysNoMore && realised > 0.8 * asked && random.float() < 0.15;
  if (isBluff) return { move: raise, idea: "bluff", equity };
  return { move: "fold", idea: equity >= asked ? "more-to-pay" : "priced-out", equity, asked };
}
