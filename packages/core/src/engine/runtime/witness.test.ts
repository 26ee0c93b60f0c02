import { expect, test } from "vitest";
import { games } from "../../games/index.ts";
import { Random } from "../chance/random.ts";
import { randomMove } from "../definition/picking.ts";
import { inputFor } from "../definition/setup.ts";
import { seenBy } from "./happenings.ts";
import { Session } from "./session.ts";
import { Witness } from "./witness.ts";

const MOST_MOVES = 80;

test.each(games)(
  "a witness of $id gives a session's happenings, and leaves earlier positions alone",
  (game) => {
    const [session, witness, random] = [
      new Session(game, { seed: "witness" }),
      new Witness(game),
      Random.seeded("moves"),
    ];
    let from = witness.start(inputFor(session.setup));
    while (from.moves.length > 0 && session.moveCount < MOST_MOVES) {
      const [move, before] = [randomMove(from, random), JSON.stringify(from.context)];
      const { stepper, happenings } = witness.play(from, move);
      session.play(move);
      expect(seenBy(0, happenings)).toEqual(session.happeningsFor(0).lastMove);
      expect(JSON.stringify(from.context)).toBe(before);
      from = stepper;
    }
    expect(session.moveCount).toBeGreaterThan(0);
  },
);
