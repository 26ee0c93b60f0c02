import { playGame, random } from "@parlour/bots";
import { Random } from "@parlour/core";
import { assertConforms } from "@parlour/core/testing";
import { expect, test } from "vitest";
import { bots } from "./connect-four-module.ts";
import connectFour from "./connect-four.ts";

// #region conformance
test("keeps every promise that the engine relies on", () => {
  assertConforms(connectFour);
});
// #endregion

test("has the known number of positions after each of the first seven moves", () => {
  let positions = [connectFour.start()];
  const counts = [];
  while (counts.length < 7) {
    const next = positions.flatMap((position) =>
      position.moves.map((move) => {
        const branch = position.clone();
        branch.play(move);
        return [branch.view().columns.join("/"), branch];
      }),
    );
    positions = [...new Map(next).values()];
    counts.push(positions.length);
  }
  expect(counts).toEqual([7, 49, 238, 1_120, 4_263, 16_422, 54_859]);
}, 60_000);

test.each([
  ["up", "1212121"],
  ["across, from the middle", "1122443"],
  ["rising", "12233434474"],
  ["falling", "76655454414"],
])("four in a line %s win", (_, moves) => {
  const game = connectFour.start();
  for (const move of moves) game.play(move);
  expect(game.outcome).toEqual({ winners: [0], reason: "four" });
});

test("its own bot takes a win, blocks one, and beats random play", async () => {
  const [lookahead] = bots;
  const answer = (moves) => {
    const game = connectFour.start();
    for (const move of moves) game.play(move);
    return lookahead.choose({
      moves: game.moves,
      view: game.view(),
      seat: game.toMove,
      random: Random.seeded("1", "test"),
    });
  };
  expect([answer("171717"), answer("17171")]).toEqual(["1", "1"]);
  for (const seed of ["1", "2", "3"])
    expect((await playGame(connectFour, { seats: [random, lookahead], seed })).outcome.winners).toEqual([1]);
});
