import { assertConforms } from "@parlour/core/testing";
import { expect, test } from "vitest";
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
