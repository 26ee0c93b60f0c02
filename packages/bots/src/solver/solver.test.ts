import { Random, range, ticTacToe } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { gameOf, littleGame, randomPlan, slowExploitability } from "../../test/little-games.ts";
import { arena, grade, perfect, playGame, random, savedBot, simulate, solve } from "../index.ts";

/** Has a policy of its own for everything that it has seen and done, and never makes some moves. */
const whimsical = {
  name: "whimsical",
  create() {
    let memory = "";
    return {
      policy({ view, moves }, played) {
        memory += JSON.stringify([played, view]);
        const whim = Random.seeded(memory);
        const weights = moves.map((_, index) => whim.int(4) + (index === 0 ? 1 : 0));
        const total = weights.reduce((sum, weight) => sum + weight);
        return Object.fromEntries(moves.map((move, index) => [move, weights[index] / total]));
      },
    };
  },
};

describe.each([
  ["with secrets", ["view", "never"]],
  ["with secrets, and things that only a happening tells", ["view", "never", "happening"]],
  ["without secrets", ["view"]],
  ["without secrets, whose views leave things out", ["view", "happening"]],
])("in random little games %s", (_, sights) => {
  const plans = range(25).map((seed) => randomPlan(String(seed), sights));

  test("a grade is what the slow best response gains", async () => {
    for (const plan of plans) {
      const { exploitability, exact } = await grade(gameOf(plan), whimsical);
      expect(exact).toBe(true);
      expect(exploitability).toBeCloseTo(slowExploitability(plan, whimsical), 9);
    }
  });

  test("a solution's bot is as exploitable as it says", async () => {
    for (const plan of plans) {
      const { exploitability, strategy, bot } = await solve(gameOf(plan));
      expect(exploitability).toBeLessThanOrEqual(0.001);
      expect(slowExploitability(plan, bot)).toBeCloseTo(strategy.exploitability, 6);
      if (!sights.includes("happening")) expect(strategy.exploitability).toBeCloseTo(exploitability, 9);
    }
  });
});

/** The first seat hides something, and the second wins a chip by naming it. */
const guessing = (rules, words) =>
  littleGame({
    begin: () => ({ named: [] }),
    play: ({ named }, move) => named.push(move),
    result: ({ named }) => (named.length < 2 ? undefined : named[0] === named[1] ? -1 : 0),
    rules: { toMove: ({ context }) => context.named.length, ...rules },
    words,
  });

test.each([
  ["a hidden move", {}, -1 / 2],
  ["an open move", { isOpenMove: () => true }, -1],
  ["every amount", { moves: () => ["say 1"], amount: () => ({ move: "say", min: 1, max: 7 }) }, -1 / 7],
  ["every pick", { moves: () => [], pick: () => ({ move: "take", from: [..."abcde"], count: 2 }) }, -1 / 10],
  ["a move that isn't listed", { unlistedMoves: ["2"] }, -1 / 3],
])("the value of a guessing game counts %s", async (_, rules, value) => {
  expect((await solve(guessing(rules))).value).toBeCloseTo(value, 3);
});

test("random is graded by the picks that it really makes, and a pick may be in any order", async () => {
  const game = guessing({ moves: () => [], pick: () => ({ move: "take", from: [..."aab"], count: 2 }) });
  // It takes "a b" in two ways out of three.
  expect((await grade(game, random)).results).toEqual([expect.closeTo(-2 / 3), expect.closeTo(1 / 3)]);
  const even = { name: "even", policy: () => ({ "take b a": 0.5, "take a a": 0.5 }) };
  expect((await grade(game, even)).exploitability).toBe(0);
});

test("a saved strategy plays whatever the players are called", async () => {
  const named = littleGame({
    begin: (_, input) => ({ host: input.holders?.[0].name ?? "nobody" }),
    play: (context, move) => (context.result = Number(move)),
    result: ({ result }) => result,
    rules: { view: ({ context }) => ({ host: context.host }) },
  });
  const { bot } = await solve(named);
  expect((await playGame(named, { seats: [bot, random] })).outcome.payoffs).toEqual([1, -1]);
});

describe("tic-tac-toe", () => {
  test("is a draw, solved exactly, and its bot never loses, even from the middle of a game", async () => {
    const solution = await solve(ticTacToe);
    expect(solution).toMatchObject({ informationSets: 4520, value: 0, exploitability: 0, iterations: 0 });
    expect(await grade(ticTacToe, solution.bot)).toMatchObject({ exploitability: 0, exact: true, worst: [] });
    const { standings } = await arena(ticTacToe, { bots: [solution.bot, random], games: 200, openings: 1 });
    expect(standings[0]).toMatchObject({ bot: "solution", forfeits: 0 });
  });

  test("perfect and random are graded exactly", async () => {
    expect(await grade(ticTacToe, perfect)).toEqual({
      bot: "perfect",
      exploitability: 0,
      exact: true,
      results: [0, 0],
      worst: [],
    });
    const { exploitability, exact, worst, shortestLoss } = await grade(ticTacToe, random);
    expect([exploitability, exact]).toEqual([expect.closeTo(0.95983, 6), true]);
    // Only the centre answers a corner, so seven moves in eight lose, in one seat of the two.
    expect(worst[0]).toMatchObject({ seat: 1, better: { b2: 1 }, cost: 7 / 16 });
    expect(shortestLoss).toMatchObject({ seats: ["perfect rival", "random"], moves: { length: 5 } });
  });

  test("a bot that fails only where nothing is left to play for gets no grade", async () => {
    const clumsy = {
      name: "clumsy",
      choose: (turn) => (turn.moves.length > 1 ? perfect.choose(turn) : turn.moves[1]),
    };
    await expect(grade(ticTacToe, clumsy, { samples: 1 })).rejects.toThrow("It answered undefined");
  });

  test("a bot that is made from another is graded by its own moves", async () => {
    const first = { ...perfect, name: "first", choose: ({ moves }) => moves[0] };
    expect(await grade(ticTacToe, first)).toMatchObject({ exploitability: 1, exact: true });
  });
});

test("where positions merge, a bot with a memory is followed down each line", async () => {
  // The first seat's opening move changes nothing, but the second seat sees it, and holds a grudge.
  const game = littleGame({
    begin: () => ({ turn: 0, shown: null }),
    play(context, move) {
      context.shown = context.turn++ === 0 ? move : null;
      if (context.turn === 3) context.result = Number(move);
    },
    result: ({ result }) => result,
    rules: {
      toMove: ({ context }) => Math.min(context.turn, 1),
      view: ({ context }) => ({ turn: context.turn, shown: context.shown }),
      isOpenMove: () => true,
    },
  });
  const grudging = {
    name: "grudging",
    create() {
      let grudge;
      return { choose: ({ view }) => (grudge ??= view.shown ?? "0") };
    },
  };
  expect(await grade(game, grudging)).toMatchObject({ results: [0, -1], exact: true });
});

describe("a bot that gives no probabilities", () => {
  test("is sampled if it draws on its generator, and the same seed gives the same grade", async () => {
    const tosser = { name: "tosser", choose: ({ random }) => (random.float() < 0.75 ? "0" : "1") };
    const graded = await grade(guessing(), tosser, { samples: 2_000, seed: "1" });
    expect(graded).toMatchObject({ exploitability: expect.closeTo(0.25, 1), exact: false });
    expect(await grade(guessing(), tosser, { samples: 2_000, seed: "1" })).toEqual(graded);
  });

  test("isn't called exact if its answers vary for some other reason", async () => {
    let asked = 0;
    const fickle = { name: "fickle", choose: () => (++asked % 10 === 0 ? "1" : "0") };
    expect((await grade(guessing(), fickle)).exact).toBe(false);
  });

  test("is held to its own earlier choices", async () => {
    // It costs a chip to name two different things.
    const game = littleGame({
      begin: () => ({ named: [] }),
      play: ({ named }, move) => named.push(move),
      result: ({ named }) => (named.length < 2 ? undefined : named[0] === named[1] ? 0 : -1),
    });
    const steady = {
      name: "steady",
      create() {
        let choice;
        return { choose: ({ moves, random }) => (choice ??= random.pick(moves)) };
      },
    };
    expect((await grade(game, steady)).results[0]).toBe(0);
  });
});

test("a policy's moves are drawn as often as it says", async () => {
  const leaning = { name: "leaning", policy: async () => ({ 0: 0.9, 1: 0.1, 2: 0 }) };
  const { payoffs } = await simulate(guessing(), { seats: [leaning, leaning], games: 4_000 });
  expect(payoffs[0]).toBeCloseTo(-0.82, 1);
});

test.each([
  [{ policy: () => ({ 0: 0.5, 7: 0.5 }) }, 'Its policy has "7", which is not a legal move.'],
  [{ policy: () => ({ 0: 1, 1: 1 }) }, "add up to 2, and not to 1."],
  [{ policy: () => ({}) }, "add up to 0, and not to 1."],
  [{ policy: () => ({ 0: 1.5, 1: -0.5 }) }, 'gives "1" the probability -0.5'],
  [{ policy: () => ({ 0: NaN }) }, 'gives "0" the probability NaN'],
  [{ policy: () => null }, "It answered null"],
  [{ choose: () => ({ 0: 1 }) }, "It answered an object"],
  [{ choose: () => "7" }, 'It answered "7"'],
  [{ choose: () => Promise.reject(new Error("Oh no")) }, "It threw an error: Oh no"],
])("what forfeits a game gets no grade, for the same reason: %#", async (members, why) => {
  const bot = { name: "bad", ...members };
  expect((await playGame(guessing(), { seats: [bot, random] })).record.forfeit.why).toContain(why);
  await expect(grade(guessing(), bot)).rejects.toMatchObject({
    code: "bad-bot",
    message: expect.stringContaining(why),
  });
});

test("bad settings, and JSON that is no strategy, are refused by name", async () => {
  await expect(solve(ticTacToe, { within: 0 })).rejects.toThrow("within is a number above 0, not 0.");
  await expect(solve(ticTacToe, { withn: 1 })).rejects.toThrow('There is no setting "withn".');
  await expect(grade(ticTacToe, random, { samples: 0 })).rejects.toThrow("samples is a whole number");
  const { strategy } = await solve(guessing());
  expect(() => savedBot({ ...strategy, decisions: [{ seat: 2 }] })).toThrow(
    'its "decisions.0.seat" is missing or wrong',
  );
  await expect(grade(ticTacToe, savedBot(strategy))).rejects.toThrow('plays "little", not "tic-tac-toe"');
});

test("maxIterations stops a search that is short of its aim", async () => {
  const solution = await solve(gameOf(randomPlan("3", ["view", "never"])), {
    within: 1e-15,
    maxIterations: 20,
  });
  expect(solution.iterations).toBe(20);
  expect(solution.exploitability).toBeGreaterThan(1e-15);
});
