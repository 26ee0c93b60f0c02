import { exploration, replay, ticTacToe, war } from "@parlour/core";
import { expect, test } from "vitest";
import { arena, beeline, highFirst, lowFirst, perfect, random, tactical } from "../../index.ts";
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

const first = { name: "first", choose: ({ moves }) => moves[0] };
const centre = { name: "centre", choose: ({ moves }) => (moves.includes("b2") ? "b2" : moves.at(-1)) };

test("repeats give no edge, no interval and no verdict, and a test of them soon stops", async () => {
  const { pairings, edge, sprt } = await arena(ticTacToe, { bots: [centre, first], sprt: [0, 20] });
  expect(pairings).toMatchObject([{ distinct: 2, eloInterval: null }, { distinct: 2 }]);
  expect(edge).toMatchObject({ pValue: 1, isMoreThanChance: false, isFromRepeats: true });
  expect(sprt).toEqual({ verdict: null, llr: 0, games: 1_000 });
});

test("the same moves on another deal are another game", async () => {
  const { pairings } = await arena(war, {
    bots: [highFirst, lowFirst],
    games: 20,
    options: { maxBattles: 9 },
  });
  expect(pairings[0].distinct).toBe(20);
});

test("distinct games are counted exactly, up to 10,000", async () => {
  const distinctIn = async (settings) => (await arena(ticTacToe, settings)).pairings[0].distinct;
  // Nine first moves and eight answers, from either side.
  expect(await distinctIn({ bots: [centre, first], openings: 2, games: 2_000 })).toBe(144);
  expect(await distinctIn({ bots: [random, random], games: 12_000 })).toBe(10_000);
});

test("both games on a seed have the same opening", () => {
  const schedule = new Arena(ticTacToe, { bots: [first, centre], openings: 3 });
  const [one, swapped, next] = [0, 1, 2].map((index) => schedule.begin(schedule.fixture(index)).moves);
  expect(one).toHaveLength(3);
  expect(swapped).toEqual(one);
  expect(next).not.toEqual(one);
});

test("a pairing's Elo is that of its score, within its interval", async () => {
  const [ahead, behind] = (await arena(ticTacToe, { bots: [tactical, random] })).pairings;
  expect(1 / (1 + 10 ** (-ahead.elo / 400))).toBeCloseTo(ahead.score, 10);
  expect(behind.elo).toBeCloseTo(-ahead.elo, 10);
  expect(ahead.eloInterval[0]).toBeLessThan(ahead.elo - 20);
  expect(ahead.eloInterval[1]).toBeGreaterThan(ahead.elo + 20);
});

test("each bot that lost has its shortest loss, under its own label", async () => {
  const { shortestLosses } = await arena(ticTacToe, { bots: [perfect, random, { ...random }] });
  expect(shortestLosses.map(({ bot }) => bot)).toEqual(["random", "random#2"]);
  for (const { bot, record } of shortestLosses) {
    expect(record.moves).toHaveLength(5);
    expect(replay(ticTacToe, record).outcome.winners).toEqual([1 - record.seats.indexOf(bot)]);
  }
});
