import { exploration, ticTacToe, war } from "@parlour/core";
import { expect, test } from "vitest";
import { arena, mcts, mctsWith, playGame, random, simulate } from "../../index.ts";

test("it beats random from the second seat", async () => {
  const { wins } = await simulate(ticTacToe, { seats: [random, mcts], games: 100 });
  expect(wins[0]).toBe(0);
  expect(wins[1]).toBeGreaterThan(75);
});

test("it searches a game with secrets too, and does better than chance", async () => {
  const options = { rows: 2, columns: 2, mines: 50 };
  const { standings, edge } = await arena(exploration, {
    bots: [random, mctsWith({ iterations: 300 })],
    options,
    games: 30,
  });
  expect(standings[0]).toMatchObject({ bot: "mcts-300", forfeits: 0 });
  expect(edge.isMoreThanChance).toBe(true);
});

test("it plays through moves that need no decision", async () => {
  const options = { pickup: "choose", maxBattles: 10 };
  const { outcome, record } = await playGame(war, { seats: [mctsWith({ iterations: 20 }), random], options });
  expect(outcome.reason).not.toBe("forfeit");
  expect(record.seats).toEqual(["mcts-20", "random"]);
});

test("an effort that isn't a count is refused", () => {
  expect(() => mctsWith({ iterations: 0 })).toThrow("iterations is a whole number from 1 up, not 0.");
});

test("with secrets, a move's work is bounded however long the game", async () => {
  let breaths = 0;
  const breathe = () => Promise.resolve(void breaths++);
  const counted = { name: "counted", choose: (turn) => mcts.choose({ ...turn, breathe }) };
  await playGame(war, { seats: [counted, counted], options: { pickup: "choose" }, maxMoves: 1 });
  // It breathes after about every 1,000 moves that it imagines.
  expect(breaths).toBeGreaterThan(5);
  expect(breaths).toBeLessThanOrEqual(25);
});
