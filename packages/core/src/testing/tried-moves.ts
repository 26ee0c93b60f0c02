import type { Random } from "../engine/chance/random.ts";
import { amountIn, isInRange } from "../engine/definition/amount.ts";
import type { Stepper } from "../engine/definition/game.ts";
import { canonicalPick, completePick, pickedIn } from "../engine/definition/picking.ts";
import type { GameTypes, Offer, Picking } from "../engine/definition/types.ts";
import type { Session } from "../engine/runtime/session.ts";

// To try every move in every position would take minutes in a game that has hundreds. A few are tried in each, which over
// thousands of positions finds the same faults.

const MOST_TRIED = 9;
/** Each try has the game list its moves again, so a position that has more than this many gets fewer tries. */
const USUAL_BREADTH = 100;

export interface TriedMoves<T extends GameTypes> {
  /** Some of the listed moves, of the amounts and of the picks. */
  readonly offered: T["move"][];
  readonly unlisted: T["move"][];
  /** Moves that have been legal elsewhere, and those that just miss the range or the pick. */
  readonly illegal: T["move"][];
}

/** The moves that have been legal anywhere, and so make good illegal moves elsewhere. */
export class Vocabulary {
  readonly all: string[] = [];
  readonly #byLowerCase = new Map<string, string[]>();

  add(move: string): void {
    const spellings = this.spellingsOf(move);
    if (spellings.includes(move)) return;
    this.#byLowerCase.set(move.toLowerCase(), [...spellings, move]);
    this.all.push(move);
  }

  has(move: string): boolean {
    return this.spellingsOf(move).includes(move);
  }

  /** Those that differ from `move` by letter case at most. */
  spellingsOf(move: string): string[] {
    return this.#byLowerCase.get(move.toLowerCase()) ?? [];
  }
}

export function movesToTry<T extends GameTypes>(
  { random, vocabulary }: { readonly random: Random; readonly vocabulary: Vocabulary },
  session: Session<T>,
  stepper: Stepper<T>,
): TriedMoves<T> {
  const { game, moves, amount, pick, toMove } = session;
  const offer = { moves, amount, pick };
  const tries = Math.max(2, Math.min(MOST_TRIED, Math.floor((MOST_TRIED * USUAL_BREADTH) / moves.length)));
  const offered = [
    ...someOf(moves, tries, random),
    ...amountsIn(offer),
    ...(pick ? picksIn(pick, random) : []),
  ];
  const unlisted = (game.rules.unlistedMoves ?? []).filter((move) => toMove !== null || stepper.allows(move));

  // There is no end to amounts and picks, so the first of each stands for them all.
  const isEndless = (move: string): boolean =>
    (amount !== null && amountIn(move, amount) !== null) || (pick !== null && pickedIn(move, pick) !== null);
  for (const move of [...offered, ...unlisted])
    if (!isEndless(move) || !vocabulary.all.some(isEndless)) vocabulary.add(move);

  const isIllegal = (text: string): boolean => {
    const move = game.words.notation.spellOut?.(text, offer) ?? text;
    return (
      !moves.includes(move) &&
      !unlisted.includes(move) &&
      !isInRange(move, amount) &&
      !canonicalPick(move, pick)
    );
  };
  const strangers = someOf(vocabulary.all, 2 * tries, random)
    .filter(isIllegal)
    .slice(0, tries);
  return { offered, unlisted, illegal: [...strangers, ...nearMisses(offer)].filter(isIllegal) };
}

/** All of the items, or `most` of them at random. */
function someOf<Item>(items: readonly Item[], most: number, random: Random): Item[] {
  if (items.length <= most) return [...items];
  const chosen = new Set<number>();
  while (chosen.size < most) chosen.add(random.int(items.length));
  return [...chosen].map((index) => items[index] as Item);
}

/** The ends of the range, and one between. */
function amountsIn({ amount }: Offer): string[] {
  if (!amount) return [];
  const { move, min, max } = amount;
  return [min, Math.floor((2 * min + max) / 3), max].map((chosen) => `${move} ${chosen}`);
}

function picksIn(pick: Picking, random: Random): string[] {
  return [1, 2, 3].map(() => completePick(pick, [], (left) => random.int(left)));
}

/** The amounts just outside the range, a pick that is one short, and one that has a thing twice. */
function nearMisses({ amount, pick }: Offer): string[] {
  const outside = amount ? [amount.min - 1, amount.max + 1].filter((chosen) => chosen > 0) : [];
  const short = pick && pick.count > 1 ? [pick.move, ...pick.from.slice(0, pick.count - 1)] : null;
  return [
    ...outside.map((chosen) => `${amount?.move ?? ""} ${chosen}`),
    ...(short ? [short.join(" "), [...short, short.at(-1)].join(" ")] : []),
  ];
}
