import { Writable } from "node:stream";
import { ticTacToe } from "@parlour/core";
import { LocalClient, SeatedMatch } from "@parlour/table/internal";
import { expect, test } from "vitest";
import { Presenter } from "../src/play/presenter.ts";
import { Sitting } from "../src/play/sitting.ts";
import { Output } from "../src/terminal/output.ts";

/** What a terminal prints of a game, where each of the `steps` is all that happens between two looks at the table. */
async function transcriptOf(steps) {
  let text = "";
  const output = new Output(new Writable({ write: (chunk, _, done) => ((text += chunk), done()) }));
  const host = SeatedMatch.begin(ticTacToe, [null, null], { seed: "1" }).host(
    { breathe: async () => undefined },
    {},
  );
  const sitting = new Sitting({ output }, ticTacToe, new LocalClient(host));
  await new Presenter(sitting).follow(async () => {
    for (const wish of steps.shift()) await sitting.send(wish);
  });
  return text;
}

const moves = (...squares) => squares.map((move) => ({ type: "move", move }));

test("a game that began while the terminal wasn't looking is announced, as after a lost connection", async () => {
  const missed = [...moves("a2", "b1", "b2", "c1"), { type: "rematch" }, ...moves("c3")];
  const text = await transcriptOf([moves("a1"), missed, moves("a1", "b3", "a2", "a3")]);
  expect(text).toMatch(/^Tic-tac-toe \(seed 1\)\n[^]*\n\nTic-tac-toe .* goes on after move 1\.\n/);
});
