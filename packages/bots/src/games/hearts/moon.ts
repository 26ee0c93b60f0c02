import { Suit, type Card, type HeartsView, type Seat } from "@parlour/core";
import { pointsOf, type Knowledge } from "./knowledge.ts";
import { W } from "./danger.ts";

/** The other seat that has taken every point so far, once it has so many that it may well take them all. */
export function shooterIn({ taken, played }: HeartsView, seat: Seat): Seat | null {
  const most = Math.max(...taken);
  const shooter = taken.indexOf(most);
  const hearts = played.includes("Qs") && most >= 13 ? most - 13 : most;
  const isAlone = taken.every((points, other) => other === shooter || points === 0);
  return isAlone && shooter !== seat && most < 26 && hearts >= (most > hearts ? W.moon! - 13 : W.moon! - 11)
    ? shooter
    : null;
}

/** A card that takes a point from the shooter, or keeps the means to. Null where ordinary play does as well. */
export function cardAgainst(
  shooter: Seat,
  playable: readonly Card[],
  knowledge: Knowledge,
): { card: Card; isKeeping: boolean } | null {
  const { best, trick, later, out } = knowledge;
  const safe = playable.filter((card) => pointsOf(card) < 13).sort((one, other) => one.value - other.value);
  const isMaster = (card: Card): boolean => out.ofSuit(card.suit).every(({ value }) => value < card.value);
  const [lowest] = safe;
  if (!lowest) return null;
  if (!best) {
    const master = safe.findLast((card) => card.isOf(Suit.HEARTS) && isMaster(card));
    return master ? { card: master, isKeeping: false } : null;
  }
  const isShooters = best.seat === shooter || later.includes(shooter);
  if (!lowest.isOf(best.card.suit)) {
    const point = playable.findLast((card) => pointsOf(card) > 0);
    if (point && !isShooters) return { card: point, isKeeping: false };
    return { card: safe.find((card) => pointsOf(card) === 0) ?? lowest, isKeeping: true };
  }
  const points = trick.reduce((sum, card) => sum + pointsOf(card), 0);
  const winner = safe.findLast(
    (card) => card.value > best.card.value && (best.seat === shooter || isMaster(card)),
  );
  if (points > 0 && isShooters && winner) return { card: winner, isKeeping: false };
  return isShooters && lowest.value < best.card.value ? { card: lowest, isKeeping: true } : null;
}
