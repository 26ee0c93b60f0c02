import { grade, mctsWith, playGame, random, savedBot, scripted, simulate, solve } from "@parlour/bots";
import { assertConforms } from "@parlour/core/testing";
import { expect, test } from "vitest";
import kuhnPoker from "./kuhn-poker.ts";
import leducPoker, { deal } from "./leduc-poker.ts";

test("shows no card to anyone who shouldn't see it", () => {
  assertConforms(leducPoker, {
    redrawSecrets(hand, chance, seat) {
      const known = hand.cards.map((card, holder) => (hand.isShown || holder === seat ? card : null));
      hand.cards = deal(chance, known, hand);
    },
  });
});

test("two raises in each round put thirteen chips at stake", async () => {
  const seats = [scripted(["raise", "call", "raise", "call"]), scripted(["raise", "raise"])];
  expect((await playGame(leducPoker, { seats })).view.stakes).toEqual([13, 13]);
});

test.each([
  ["Kuhn poker", kuhnPoker, { informationSets: 12, value: -1 / 18, randoms: 0.458333 }],
  ["Leduc poker", leducPoker, { informationSets: 936, value: -0.085606, randoms: 2.373611 }],
])("%s has its published figures", async (_, game, { informationSets, value, randoms }) => {
  const solution = await solve(game, { within: 1e-5 });
  expect(solution.informationSets).toBe(informationSets);
  expect(solution.exploitability).toBeLessThanOrEqual(1e-5);
  expect(Math.abs(solution.value - value)).toBeLessThan(2e-5);
  expect(await grade(game, random)).toMatchObject({
    exploitability: expect.closeTo(randoms, 6),
    exact: true,
  });
});

test("always raising concedes 71/30 chips a hand", async () => {
  const raiser = { name: "raiser", choose: ({ moves }) => moves.at(-1) };
  expect(await grade(leducPoker, raiser)).toMatchObject({
    exploitability: expect.closeTo(71 / 30, 9),
    exact: true,
  });
});

test("the second seat of Kuhn poker has one equilibrium, which bluffs a third of its jacks", async () => {
  const { decisions } = (await solve(kuhnPoker, { within: 1e-5 })).strategy;
  const policyAt = (card, phase) =>
    decisions.find(({ seat, view }) => seat === 1 && view.cards[1] === card && view.phase === phase).policy;
  expect(policyAt("jack", "checked").bet).toBeCloseTo(1 / 3, 2);
  expect(policyAt("queen", "facingBet").call).toBeCloseTo(1 / 3, 2);
  expect(policyAt("king", "checked").bet).toBeCloseTo(1, 2);
});

test("a solution that has been through JSON is graded as it was solved, and earns its value in play", async () => {
  const { strategy, exploitability } = await solve(leducPoker);
  const bot = savedBot(JSON.parse(JSON.stringify(strategy)));
  expect(await grade(leducPoker, bot)).toMatchObject({
    exploitability: expect.closeTo(exploitability, 7),
    exact: true,
  });
  const { payoffIntervals, forfeits } = await simulate(leducPoker, { seats: [bot, bot], games: 20_000 });
  expect(forfeits).toEqual([]);
  expect(payoffIntervals[0][0]).toBeLessThan(-0.0856);
  expect(payoffIntervals[0][1]).toBeGreaterThan(-0.0856);
});

test("the advice on a costly decision lowers the exploitability by its cost", async () => {
  const { exploitability, worst } = await grade(kuhnPoker, random);
  const [{ view, better, cost }] = worst;
  expect(worst[0]).toMatchObject({
    seat: 1,
    story: ["You are dealt the king.", "Seat 1 bets."],
    better: { call: 1 },
  });
  const mended = {
    name: "mended",
    policy: (turn) =>
      JSON.stringify(turn.view) === JSON.stringify(view)
        ? better
        : Object.fromEntries(turn.moves.map((move) => [move, 0.5])),
  };
  expect((await grade(kuhnPoker, mended)).exploitability).toBeCloseTo(exploitability - cost, 9);
});

test("a search is graded from samples, and is less exploitable than random at Kuhn poker", async () => {
  const { exploitability, exact } = await grade(kuhnPoker, mctsWith({ iterations: 200 }), { samples: 20 });
  expect(exact).toBe(false);
  expect(exploitability).toBeLessThan(0.458333);
});
