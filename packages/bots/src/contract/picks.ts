import type { Picking } from "@parlour/core";
import { canonicalPick } from "@parlour/core/internal";

/** The listed moves that are no pick, and then every pick. One that can be made in two ways, from things that are alike, comes twice. */
export function withEveryPick(moves: readonly string[], pick: Picking | null | undefined): readonly string[] {
  if (!pick) return moves;
  const all = moves.filter((move) => canonicalPick(move, pick) === null);
  const extend = (move: string, next: number, left: number): void => {
    if (left === 0) all.push(canonicalPick(move, pick) ?? move);
    else {
      for (let index = next; index + left <= pick.from.length; index++)
        extend(`${move} ${pick.from[index] ?? ""}`, index + 1, left - 1);
    }
  };
  extend(pick.move, 0, pick.count);
  return all;
}
