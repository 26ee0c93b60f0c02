import { expect, test } from "vitest";
import { auction } from "../../../core/test/auction.ts";
import { arena, mcts, playGame, random, scripted, simulate } from "../index.ts";
import { PayoffSums } from "./payoffs.ts";

const payoffRange = () => [-10, 10];
const game = auction();
const bidder = (chips) => ({ name: `bids-${chips}`, choose: () => `bid ${chips}` });
const result = (seed, payoffs, lineUp = [0, 1]) => ({ seed, lineUp, outcome: { payoffs } });

function summaryOf(results, bot = 0) {
  const lineUps = results.filter(({ seed }) => seed === results[0].seed).map(({ lineUp }) => lineUp);
  const range = { isKnown: true, of: () => [-50, 50] };
  const sums = new PayoffSums(bot, { lineUps, seeds: results.length / lineUps.length, range });
  for (const one of results) sums.add(one);
  return sums.summary;
}

test("a bot may answer any amount in the range, and is told the range for another", async () => {
  const { outcome } = await playGame(game, { seats: [bidder(7), scripted(["bid 3"])] });
  expect(outcome.payoffs).toEqual([3, -3]);
  const { record } = await playGame(game, { seats: [bidder(1), random] });
  expect(record.forfeit.why).toContain("from 2 to 1000000");
});

test("the arena ranks by payoffs, so a bot that wins every game at a loss comes last", async () => {
  const { standings, pairings, edge } = await arena(game, { bots: [bidder(12), bidder(3)], games: 40 });
  expect(standings).toMatchObject([
    { bot: "bids-3", wins: 0, payoff: 2 },
    { bot: "bids-12", wins: 40, payoff: -2 },
  ]);
  expect(pairings[0]).toMatchObject({ bot: "bids-3", payoff: 2 });
  expect(edge.leader).toBe("bids-3");
});

test("luck that cancels out within a seed adds no doubt", () => {
  const withLuck = (size) =>
    Array.from({ length: 500 }, (_, seed) => size * ((seed % 3) - 1)).flatMap((luck, seed) => [
      result(`${seed}`, [luck + 1, -luck - 1]),
      result(`${seed}`, [luck - 1, 1 - luck], [1, 0]),
    ]);
  expect(summaryOf(withLuck(40))).toEqual(summaryOf(withLuck(0)));
  expect(summaryOf(withLuck(40)).payoffInterval[0]).toBeGreaterThan(0);
});

test("there is no interval for one seed", () => {
  expect(summaryOf([result("1", [1, 0])])).toEqual({ payoff: 1, payoffInterval: null });
});

test("at an odd table, two bots' payoffs per seat still add up to nothing", () => {
  const results = [result("1", [6, -3, -3], [0, 1, 0]), result("1", [0, 9, -9], [1, 0, 1])];
  expect([0, 1].map((bot) => summaryOf(results, bot).payoff)).toEqual([4, -4]);
});

test("a simulation gives payoffs by seat, in the game's own measure too", async () => {
  const rated = (divisor) => auction({ rules: { payoffRange, payoffRate: { unit: "prizes", divisor } } });
  const report = await simulate(
    rated(() => 10),
    { seats: [bidder(4), bidder(3)], games: 500 },
  );
  expect(report).toMatchObject({ payoffs: [6, -6], payoffRates: [0.6, -0.6] });
  const [[low, high]] = report.payoffIntervals;
  expect([low, high]).toEqual([expect.closeTo(5.8, 1), expect.closeTo(6.05, 1)]);
  expect(report.payoffRateIntervals[0]).toEqual([low / 10, high / 10]);

  const uneven = await simulate(
    rated(({ context }) => 1 + context.bids[0]),
    { seats: [random, random], games: 50 },
  );
  expect(uneven.payoffRateIntervals).toEqual([null, null]);
});

test("a forfeit that would cost nothing stops the run", async () => {
  const free = auction({ rules: { forfeitPayoffs: undefined } });
  await expect(arena(free, { bots: [bidder(1), bidder(3), bidder(4)] })).rejects.toThrow("forfeitPayoffs");
});

test.each([
  ["the most that there is", "pass", "bid 2"],
  ["the least loss, though a dearer bid would win", "bid 9", "pass"],
])("mcts plays for %s", async (_, first, reply) => {
  const { record } = await playGame(game, { seats: [scripted([first]), mcts] });
  const payoffAfter = async (move) =>
    (await playGame(game, { seats: [scripted([first]), scripted([move])] })).outcome.payoffs[1];
  expect(await payoffAfter(record.moves[1])).toBe(await payoffAfter(reply));
});
