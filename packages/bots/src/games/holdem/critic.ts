import type { Holdem } from "@parlour/core";
import type { Critic, Objection } from "../../authoring.ts";
import { indexesOf, raiseBy, type HoldemTurn, type Move } from "./moves.ts";
import { holdemHints, tellThought, type Thought } from "./phrases.ts";
import { actsLast, chancesOf, isLastBet, isUnraised, rivalsOf, winnable } from "./prospects.ts";
import { strengthOf } from "./strength.ts";

/** Right to about two points in a hundred. */
const DEALS = 2500;
/** How far the chances must be from the pot's price. The rivals' ranges are a guess, and later bets add to the doubt. */
const MARGIN = { lastBet: 0.1, withBetsToCome: 0.15 };
/** These starting hands are worth a raise from any position. */
const PREMIUM_HANDS = 0.08;
const NEARLY_SURE = 0.93;

/** Marks only clear mistakes: a call or a fold that is far from the pot's price, and a fine hand thrown away or not bet. */
export const holdemCritic: Critic<Holdem> = (played, turn) => {
  const cards = turn.view.hole[turn.seat] ?? [];
  const fault = indexesOf(cards).length === 2 ? faultIn(played, turn) : null;
  if (!fault) return null;
  // A replay may not be showing this seat's cards.
  return { better: fault.better, reasons: [holdemHints.say("held", cards), tellThought(fault)] };
};

function faultIn(played: Move, turn: HoldemTurn): (Thought & Pick<Objection, "better">) | null {
  const { view, seat, amount, random } = turn;
  const rivals = rivalsOf(view, seat);
  if (view.street === "preflop" && isUnraised(view) && amount) {
    const top = 1 - strengthOf(indexesOf(view.hole[seat]), []);
    return played === "fold" && top <= PREMIUM_HANDS ? { better: raiseBy(turn, 1), idea: "open", top } : null;
  }
  if (played === "check" && amount && view.street === "river" && actsLast(view, seat, rivals)) {
    const { equity } = chancesOf(view, seat, random, DEALS);
    return equity >= NEARLY_SURE ? { better: raiseBy(turn, 0.65), idea: "value", equity } : null;
  }
  if (played !== "call" && played !== "fold") return null;

  const { equity } = chancesOf(view, seat, random, DEALS);
  const asked = view.toCall / winnable(view, seat);
  const margin = isLastBet(view, seat, rivals) ? MARGIN.lastBet : MARGIN.withBetsToCome;
  if (played === "call")
    return equity < asked - margin ? { better: "fold", idea: "priced-out", equity, asked } : null;
  return equity > asked + margin ? { better: "call", idea: "priced-in", equity, asked } : null;
}
