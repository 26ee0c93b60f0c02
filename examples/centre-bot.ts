import type { Strategy } from "@parlour/bots";
import type { TicTacToe } from "@parlour/core";

/** Wins if it can, likes the centre, and otherwise plays anywhere. */
const centre: Strategy<TicTacToe> = {
  name: "centre",
  choose({ moves, seat, random, imagine }) {
    const win = moves.find((move) => imagine().play(move).outcome?.winners.includes(seat));
    return win ?? (moves.includes("b2") ? "b2" : random.pick(moves));
  },
};

export default centre;
