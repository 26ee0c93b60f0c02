import { ParlourError } from "../../basics/errors.ts";
import { didYouMean } from "../../basics/did-you-mean.ts";
import { listed, quoted } from "../../basics/english.ts";
import type { Notation } from "./types.ts";

/** The refusal for text that is no move of the game at all. */
export function unknownMove(text: string, moves: readonly string[]): ParlourError {
  const advice = didYouMean(text, moves) || ` This game has ${listed(moves.map(quoted))}.`;
  return new ParlourError("unknown-move", `${quoted(text)} is not a move.${advice}`);
}

/** The notation of a game whose one move, such as `roll`, needs no decision. */
export function onlyMove<const Move extends string>(
  move: Move,
  meaning: string,
): Pick<Notation, "guide"> & { parse(text: string): { type: Move }; format(): Move } {
  return {
    guide: [[move, meaning]],
    parse(text) {
      if (text !== move) throw unknownMove(text, [move]);
      return { type: move };
    },
    format: () => move,
  };
}
