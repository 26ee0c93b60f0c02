import { ParlourError } from "./errors.ts";
import { didYouMean, listed, quoted } from "./phrases.ts";

/** The refusal for text that is no move of the game at all. */
export function unknownMove(text: string, moves: readonly string[]): ParlourError {
  const advice = didYouMean(text, moves) || ` This game has ${listed(moves.map(quoted))}.`;
  return new ParlourError("unknown-move", `${quoted(text)} is not a move.${advice}`);
}
