import type { Random } from "../chance/random.ts";
import type { Offer, Picking } from "./types.ts";

/** The things that a move names, be they on offer or not. Null for any move but the pick's. */
export function pickedIn(move: string, pick: Picking): string[] | null {
  if (move === pick.move) return [];
  return move.startsWith(`${pick.move} `) ? move.slice(pick.move.length + 1).split(" ") : null;
}

/** What is left to pick after `picked`. A thing that is on offer twice may be picked twice. */
export function leftToPick({ from }: Picking, picked: readonly string[]): string[] {
  const left = [...from];
  for (const thing of picked) if (left.includes(thing)) left.splice(left.indexOf(thing), 1);
  return left;
}

/** A legal pick in its one canonical spelling, which follows the order of `from`. Null for any other move. */
export function canonicalPick(move: string, pick: Picking | null | undefined): string | null {
  const picked = pick && pickedIn(move, pick);
  if (!pick || picked?.length !== pick.count) return null;
  if (leftToPick(pick, picked).length !== pick.from.length - pick.count) return null;
  return [pick.move, ...picked.sort((one, other) => pick.from.indexOf(one) - pick.from.indexOf(other))].join(
    " ",
  );
}

/** A whole pick that has `picked` in it, and whatever `choose` takes from the rest. */
export function completePick(
  pick: Picking,
  picked: readonly string[],
  choose: (left: readonly string[]) => number,
): string {
  const [all, left] = [[...picked], leftToPick(pick, picked)];
  while (all.length < pick.count && left.length > 0) all.push(...left.splice(choose(left), 1));
  all.sort((one, other) => pick.from.indexOf(one) - pick.from.indexOf(other));
  return [pick.move, ...all].join(" ");
}

/** The listed moves with at least one of the picks among them, so that a program that knows only `moves` can play. */
export function withPick<Move extends string>(moves: readonly Move[], pick: Picking): Move[] {
  const listed = moves.map((move) => canonicalPick(move, pick) ?? move);
  const hasPick = moves.some((move) => canonicalPick(move, pick) !== null);
  return (hasPick ? listed : [...listed, completePick(pick, [], () => 0)]) as Move[];
}

/** Any listed move or any pick, each as likely as the next. */
export function randomMove<Move extends string>(
  offer: Pick<Offer<Move>, "moves"> & { readonly pick?: Picking | null },
  random: Random,
): Move {
  const { moves, pick } = offer;
  if (!pick) return random.pick(moves);
  const others = moves.filter((move) => canonicalPick(move, pick) === null);
  if (others.length > 0 && random.float() * (others.length + waysToPick(pick)) < others.length)
    return random.pick(others);
  return completePick(pick, [], (left) => random.int(left.length)) as Move;
}

function waysToPick({ from, count }: Picking): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (from.length - taken)) / (taken + 1);
  return ways;
}
