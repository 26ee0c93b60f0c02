import type { Picking, Random } from "@parlour/core";
import { completePick, leftToPick, pickedIn } from "@parlour/core/internal";

// Three cards from thirteen are 286 moves, too many to learn anything of each. So a search picks one thing at a time, and
// what it learns of `pass Qs` serves every pick that begins so.

/** The branches from a position: its moves, with the first thing of a pick in place of the whole. */
export function firstBranches(moves: readonly string[], pick: Picking | null): readonly string[] {
  return pick ? [...moves.filter((move) => !pickedIn(move, pick)), ...nextBranches(pick.move, pick)] : moves;
}

/** The ways to add one thing to a pick that has been begun. */
export function nextBranches(begun: string, pick: Picking): string[] {
  return [...new Set(leftToPick(pick, pickedIn(begun, pick) ?? []))].map((thing) => `${begun} ${thing}`);
}

/** Whether a branch is only the start of a pick. */
export function isBegun(branch: string, pick: Picking): boolean {
  return (pickedIn(branch, pick)?.length ?? pick.count) < pick.count;
}

/** The move that a branch stands for. What it leaves open is picked at random. */
export function moveFor(branch: string, pick: Picking | null | undefined, random: Random): string {
  const picked = pick && pickedIn(branch, pick);
  return pick && picked ? completePick(pick, picked, (left) => random.int(left)) : branch;
}
