import { holdem, replay } from "@parlour/core";
import { expect, test } from "vitest";
import { signs } from "../../core/test/signs.ts";
import { PAIR, playAll, X_WINS } from "./caller.ts";
import { serve } from "./servers.ts";

const SIGNS = { game: "signs", seats: ["human", "human"] };

test("a move's text goes only to the seat that made it, in answers and on sockets", async () => {
  const table = await (await serve({ games: [signs()] })).begin(SIGNS);
  const sockets = [await table.watch(1), await table.watch()];
  expect((await table.move(0, "paper", 0)).data.lastMove).toMatchObject({ seat: 0, move: "paper" });
  await expect.poll(() => sockets.map(({ latest }) => latest().at)).toEqual([1, 1]);
  for (const state of [await table.state(1), await table.state(), ...sockets.map(({ latest }) => latest())]) {
    expect(state.text.moveNames.map(([move]) => move)).toEqual(state.moves);
    expect(JSON.stringify({ ...state, moves: [], text: { ...state.text, moveNames: [] } })).not.toContain(
      "paper",
    );
  }
});

test("a move that the game calls open goes to everyone", async () => {
  const game = signs({ rules: { isOpenMove: (move) => move === "paper" } });
  const table = await (await serve({ games: [game] })).begin(SIGNS);
  await table.move(0, "paper", 0);
  expect((await table.state()).lastMove.move).toBe("paper");
  await table.move(1, "rock", 1);
  expect((await table.state()).lastMove.move).toBe("");
});

test("a download of hold'em has one's own finished hands, and no folded cards", async () => {
  const table = await (
    await serve()
  ).begin({ game: "holdem", options: { hands: 5 }, seats: ["human", "human"] });
  await table.move(0, "deal", 0);
  const holes = [(await table.state(0)).view.hole[0], (await table.state(1)).view.hole[1]];
  expect(await table.records(0)).toEqual([]);
  await table.move(1, "fold", 1);
  await table.move(0, "deal", 2);
  for (const seat of [0, 1]) {
    const records = await table.records(seat);
    expect(records.map((record) => replay(holdem, record).view().stacks)).toEqual([[201, 199]]);
    expect(records[0].options.deals[0].match(/[2-9TJQKA][cdhs]/g)).toEqual(holes[seat]);
  }
});

test("a download has only the games that its owner played", async () => {
  const table = await (await serve()).begin(PAIR);
  await playAll(table, X_WINS);
  await table.leave(1);
  await table.sit("Eve");
  expect(await table.records(1)).toEqual([]);
  await table.rematch(0, 5);
  await playAll(table, X_WINS, 6);
  const rivals = async (seat) => (await table.records(seat)).map(({ names }) => names[1]);
  expect([await rivals(0), await rivals(1)]).toEqual([["Person 1", "Eve"], ["Eve"]]);
});

const open = { isOpenMove: () => true };
test.each([
  ["a hidden choice", 409, {}],
  ["a private view", 409, { ...open, view: (_, seat) => ({ seat }) }],
  ["a private view, whose record it calls open", 200, { view: (_, seat) => ({ seat }), openRecord: true }],
  ["open moves", 200, open],
  ["a view that shows each choice", 200, { view: ({ context }) => ({ signs: [...context.signs] }) }],
])("a game of one's own with %s answers a download with %i", async (_, status, rules) => {
  const server = await serve({ games: [signs({ rules })] });
  const table = await server.begin(SIGNS);
  await playAll(table, ["paper", "rock"]);
  const answer = await server.call(`${table.path}/records`, { token: table.tokens[1] });
  expect(answer.status).toBe(status);
  expect(answer.text).toContain(status === 200 ? '["paper","rock"]' : "kept from each other");
});
