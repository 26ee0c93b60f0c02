import { expect, test } from "vitest";
import { signs } from "../../core/test/signs.ts";
import { serve } from "./servers.ts";

const SIGNS = { game: "signs", seats: ["human", "human"] };

test("a move's text goes only to the seat that made it, in answers and on sockets", async () => {
  const table = await (await serve({ games: [signs()] })).begin(SIGNS);
  const sockets = [await table.watch(1), await table.watch()];
  expect((await table.move(0, "paper", 0)).data.lastMove).toMatchObject({ seat: 0, move: "paper" });
  await expect.poll(() => sockets.map(({ latest }) => latest().at)).toEqual([1, 1]);
  for (const state of [await table.state(1), await table.state(), ...sockets.map(({ latest }) => latest())])
    expect(JSON.stringify({ ...state, moves: [] })).not.toContain("paper");
});

test("a move that the game calls open goes to everyone", async () => {
  const game = signs({ rules: { isOpenMove: (move) => move === "paper" } });
  const table = await (await serve({ games: [game] })).begin(SIGNS);
  await table.move(0, "paper", 0);
  expect((await table.state()).lastMove.move).toBe("paper");
  await table.move(1, "rock", 1);
  expect((await table.state()).lastMove.move).toBe("");
});
