import type { Exploration } from "@parlour/core";
import type { Strategy } from "../../authoring.ts";
import { KnownBoard } from "./known-board.ts";

/** Takes the shortest way that it knows of to the exit, trusting every hidden square. It throws only at obstacles. */
export const beeline: Strategy<Exploration> = {
  name: "beeline",
  game: "exploration",
  choose({ view }) {
    const board = new KnownBoard(view);
    const routes = board.routes((spot) => board.tollAt(spot) <= view.stones);
    const step = routes.find(({ to }) => to === board.exit)?.firstStep;
    if (!step) return "resign";
    return board.tollAt(board.here + step.stride) > 0 ? `throw ${step.name}` : `walk ${step.name}`;
  },
};
