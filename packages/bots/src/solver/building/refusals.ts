import { grouped, ParlourError } from "@parlour/core";

/** How many positions the solver visits before it gives up. Each way that chance can fall counts as one. */
export const MOST_POSITIONS = 1_000_000;
/** How many information sets a game may have, or without secrets, different unfinished positions. Each is kept. */
export const MOST_DECISIONS = 200_000;
/** How many different results one move's chance may have. They are all held in memory at once. */
export const MOST_OUTCOMES = 100_000;
/** The most moves in one game, and the most draws in one move. */
export const LONGEST_LINE = 1_000;

export function unsolvable(cause: string): ParlourError {
  return new ParlourError("unsolvable", `This game can't be solved or graded: ${cause}`);
}

export function tooLarge(
  evidence = "it has more",
  limit = `${grouped(MOST_POSITIONS)} positions`,
): ParlourError {
  return unsolvable(`its tree is too large. The limit is ${limit}, and ${evidence}.`);
}

export function goesRound(): ParlourError {
  return unsolvable("play can go round for ever, since a position can come up again in the same game.");
}

export function tooLong(): ParlourError {
  const limit = grouped(LONGEST_LINE);
  return unsolvable(`play can go round for ever, or at least past the limit of ${limit} moves in a game.`);
}

export function unlistableChance(how: string): ParlourError {
  const advice = "The solver follows int(), pick() and shuffle(), on the Random that the game is given.";
  return unsolvable(`its chance can't be enumerated, because ${how}. ${advice}`);
}

export function usesTheSeed(): ParlourError {
  return unlistableChance("it makes chance of its own from the seed");
}
