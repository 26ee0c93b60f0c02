import { counted, listed, ParlourError, quoted, type GameTypes } from "@parlour/core";
import type { Answer, Turn } from "../contract/strategy.ts";
import { isLegal } from "../contract/turn.ts";

/** A strategy for any game whose moves include `Move`. */
export interface Script<Move extends string> {
  readonly name: string;
  readonly create: () => {
    readonly choose: (
      turn: Pick<Turn, "moves" | "amount" | "pick" | "unlistedMoves" | "seat">,
    ) => Answer<GameTypes> & Move;
  };
}

/**
 * Plays `moves` in order, from the start in every game. For tests: if it runs out, or its move is illegal, the game
 * throws a `bad-script` error instead of counting a forfeit.
 */
export function scripted<const Move extends string>(moves: readonly Move[]): Script<Move> {
  return {
    name: "scripted",
    create() {
      let played = 0;
      return {
        choose(turn) {
          const move = moves[played++];
          if (move !== undefined && isLegal(move, turn)) return move;
          const problem =
            move === undefined
              ? `ran out after ${counted(moves.length, "move")}, and the game goes on`
              : `has ${quoted(move)} as move ${played}, which is not legal`;
          const advice = `It could play ${listed(turn.moves.map(quoted), "or")}.`;
          throw new ParlourError("bad-script", `The script for seat ${turn.seat} ${problem}. ${advice}`);
        },
      };
    },
  };
}
