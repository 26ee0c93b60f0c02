import { parseCard } from "@parlour/core";

const passive = ({ view }) => (view.toCall > 0 ? "call" : "check");
const meek = ({ view }) => (view.toCall > 0 ? "fold" : "check");
const raise = (turn, total) => {
  const { amount } = turn;
  return amount ? `raise ${Math.max(amount.min, Math.min(amount.max, total))}` : passive(turn);
};
const pot = ({ view }) => view.price + view.pot + view.toCall;

/** Tens or better, ace-king and ace-queen. */
function isPremium({ view, seat }) {
  const [low, high] = view.hole[seat].map((code) => parseCard(code).value).sort((one, other) => one - other);
  return low === high ? low >= 10 : high === 14 && low >= 12;
}

/** Hold'em strategies of one line, each of which a careless bot would lose to. */
export const TRICKS = Object.entries({
  "all-in": (turn) => raise(turn, Infinity),
  "least-raise": (turn) => raise(turn, 0),
  "bets-when-checked-to": (turn) => (turn.view.toCall === 0 ? raise(turn, pot(turn)) : passive(turn)),
  "stabs-and-folds": (turn) =>
    turn.view.toCall === 0 ? raise(turn, pot(turn)) : turn.view.street === "preflop" ? "call" : "fold",
  "premium-all-in": (turn) => (isPremium(turn) ? raise(turn, Infinity) : meek(turn)),
  "premium-pot": (turn) => (isPremium(turn) ? raise(turn, pot(turn)) : meek(turn)),
  "all-in-on-the-river": (turn) => (turn.view.street === "river" ? raise(turn, Infinity) : passive(turn)),
}).map(([name, choose]) => ({ name, choose }));
