import { exploration, ticTacToe, war } from "@parlour/core";
import { expect, test } from "vitest";
import { arena, beeline, highFirst, lowFirst, perfect, random, tactical } from "../index.ts";
import { Arena } from "./arena.ts";

test("both bots of a pairing get every seed from both seats", () => {
  const schedule = new Arena(ticTacToe, { bots: [perfect, tactical, random], games: 4 });
  const fixtures = Array.from({ length: schedule.size }, (_, index) => schedule.fixture(index));
  const seedsOf = (lineUp) => fixtures.filter((one) => one.lineUp.join() === lineUp).map(({ seed }) => seed);
  expect(fixtures).toHaveLength(12);
  expect(new Set(seedsOf("0,1")).size).toBe(2);
  for (const lineUp of ["1,0", "0,2", "2,0", "1,2", "2,1"]) expect(seedsOf(lineUp)).toEqual(seedsOf("0,1"));
});

test("standings come best first, and agree with the cross table", async () => {
  const { standings, pairings, edge } = await arena(ticTacToe, {
    bots: [random, perfect, tactical],
    games: 101,
  });
  expect(standings.map(({ bot }) => bot)).toEqual(["perfect", "tactical", "random"]);
  expect(standings[0]).toMatchObject({ games: 202, losses: 0, forfeits: 0 });
  for (const { bot, wins, draws, games, score } of standings) {
    expect(score).toBe((wins + draws / 2) / games);
    expect(
      pairings.filter(({ against }) => against === bot).reduce((sum, { losses }) => sum + losses, 0),
    ).toBe(wins);
  }
  expect(edge).toMatchObject({ leader: "perfect", runnerUp: "tactical", isMoreThanChance: true });
});

test("between equal bots, at most 1 arena in 20 claims an edge", async () => {
  const twin = { name: "twin", choose: (turn) => turn.random.fork(1).pick(turn.moves) };
  let claims = 0;
  for (let seed = 0; seed < 600; seed++) {
    const { edge } = await arena(ticTacToe, { bots: [random, twin], games: 60, seed: String(seed) });
    if (edge.isMoreThanChance) claims++;
  }
  expect(claims).toBeGreaterThan(5);
  expect(claims).toBeLessThan(36);
});

test("bots that share a name get their own labels, and a bot against itself has no edge", async () => {
  const { standings, edge } = await arena(ticTacToe, { bots: [random, random], games: 50 });
  expect(standings).toMatchObject([
    { bot: "random", score: 0.5 },
    { bot: "random#2", score: 0.5 },
  ]);
  expect(edge.pValue).toBe(1);
});

test("in a solo game every bot plays the same boards", async () => {
  const { standings, pairings } = await arena(exploration, { bots: [beeline, beeline], games: 40 });
  expect({ ...standings[0], bot: "" }).toEqual({ ...standings[1], bot: "" });
  expect(standings[0]).toMatchObject({ games: 40, draws: 0 });
  expect(pairings).toEqual([]);
});

test("at a table of three, a forfeit is a loss although the bot's other seat is among the winners", async () => {
  const quitter = { name: "quitter", choose: () => "no" };
  const options = { players: 3, pickup: "choose" };
  const { standings } = await arena(war, { bots: [quitter, highFirst], games: 10, options });
  expect(standings[1]).toMatchObject({ bot: "quitter", losses: 10, forfeits: 10 });
});

test("an arena of one is refused", async () => {
  await expect(arena(war, { bots: [lowFirst] })).rejects.toThrow("An arena needs at least two bots.");
});
