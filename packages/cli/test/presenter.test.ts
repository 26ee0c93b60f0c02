import { Writable } from "node:stream";
import { ticTacToe } from "@parlour/core";
import { LocalClient, newMatch, TableHost } from "@parlour/table/internal";
import { expect, test } from "vitest";
import { Presenter } from "../src/play/presenter.ts";
import { Frontend } from "../src/play/frontend.ts";
import { Output } from "../src/terminal/output.ts";

/** What a terminal prints of a game, where each of the `steps` is all that happens between two looks at the table. */
async function transcriptOf(steps) {
  let text = "";
  const output = new Output(new Writable({ write: (chunk, _, done) => ((text += chunk), done()) }));
  const match = newMatch(ticTacToe, { seats: ["human", "human"], seed: "1" });
  const host = new TableHost(match, { bots: [null, null], breathe: async () => undefined });
  const frontend = new Frontend({ output }, ticTacToe, new LocalClient(host));
  await new Presenter(frontend).follow(async () => {
    for (const action of steps.shift()) await frontend.send(action);
  });
  return text;
}

const moves = (...squares) => squares.map((move) => ({ type: "move", move }));

test("a game that began while the terminal wasn't looking is announced, as after a lost connection", async () => {
  const missed = [...moves("a2", "b1", "b2", "c1"), { type: "rematch" }, ...moves("c3")];
  const text = await transcriptOf([moves("a1"), missed, moves("a1", "b3", "a2", "a3")]);
  expect(text).toMatch(/^Tic-tac-toe \(seed 1\)\n[^]*\n\nTic-tac-toe .* goes on after move 1\.\n/);
});
