import { Suit, type Card, type HeartsView, type Seat } from "@parlour/core";
import { pointsOf, QUEEN, QUEEN_POINTS, type Knowledge } from "./knowledge.ts";

/** How many hearts one seat must have taken, and nobody else any point, before it is taken to be shooting the moon. */
const HEARTS_TO_ALARM = { withQueen: 4, without: 6 };

export interface Defence {
  readonly card: Card;
  readonly idea: "stop-moon" | "guard-moon";
}

/** The other seat that looks set to take every point, if there is one. */
export function shooterIn({ taken, played, trick }: HeartsView, seat: Seat): Seat | null {
  const [shooter, another] = taken.flatMap((points, other) => (points > 0 ? other : []));
  if (shooter === undefined || another !== undefined || shooter === seat) return null;
  const hasQueen = played.slice(0, played.length - trick.length).includes(QUEEN.code);
  const hearts = (taken[shooter] ?? 0) - (hasQueen ? QUEEN_POINTS : 0);
  return hearts >= HEARTS_TO_ALARM[hasQueen ? "withQueen" : "without"] ? shooter : null;
}

/** A card that takes a point from the shooter, or keeps the means to. Null where ordinary play does as well. */
export function defenceAgainst(
  shooter: Seat,
  playable: readonly Card[],
  knowledge: Knowledge,
): Defence | null {
  const { best, trick, later, out } = knowledge;
  const stopping = (card: Card | undefined): Defence | null => (card ? { card, idea: "stop-moon" } : null);
  const isMaster = (card: Card): boolean => out.ofSuit(card.suit).every(({ value }) => value < card.value);
  const cards = playable.filter((card) => card !== QUEEN).sort((one, other) => one.value - other.value);
  const [lowest] = cards;
  if (!lowest) return null;
  if (!best) return stopping(cards.findLast((card) => card.isOf(Suit.HEARTS) && isMaster(card)));

  const mayBeShooters = best.seat === shooter || later.includes(shooter);
  if (!lowest.isOf(best.card.suit)) {
    if (!mayBeShooters) return stopping(playable.findLast((card) => pointsOf(card) > 0));
    return { card: cards.find((card) => pointsOf(card) === 0) ?? lowest, idea: "guard-moon" };
  }
  if (!mayBeShooters) return null;
  const winner = cards.findLast(
    (card) => card.value > best.card.value && (best.seat === shooter || isMaster(card)),
  );
  if (winner && trick.some((card) => pointsOf(card) > 0)) return stopping(winner);
  return lowest.value < best.card.value ? { card: lowest, idea: "guard-moon" } : null;
}
