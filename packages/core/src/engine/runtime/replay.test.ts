import { expect, test } from "vitest";
import { games, Random, randomMove, replay, Session, ticTacToe } from "../../index.ts";
import { endingOf } from "./replay.ts";

const seenIn = (ending) => ({
  record: ending.record,
  outcome: ending.outcome,
  views: [null, ...ending.setup.seats.keys()].map((seat) => ending.view(seat)),
});

test.each(Object.values(games).map((game) => [game.id, game]))(
  "the ending of a game of %s is that of its replay",
  (_, game) => {
    const random = Random.seeded("1");
    const session = new Session(game, { seed: "2" });
    while (!session.outcome && session.moveCount < 40) {
      session.play(randomMove(session, random));
      expect(seenIn(endingOf(game, session.record))).toEqual(seenIn(session));
    }
  },
);

test("an ending takes other spellings and a forfeit, and refuses an illegal move by its number", () => {
  const record = { version: 1, game: "tic-tac-toe", moves: ["B2", " a1"] };
  const forfeited = { ...record, forfeit: { seat: 0, why: "It threw." } };
  for (const given of [record, forfeited])
    expect(seenIn(endingOf(ticTacToe, given))).toEqual(seenIn(replay(ticTacToe, given)));
  expect(endingOf(ticTacToe, forfeited).outcome).toEqual({ winners: [1], reason: "forfeit" });
  expect(() => endingOf(ticTacToe, { ...record, moves: ["b2", "b2"] })).toThrow(/^Move 2: /);
});
