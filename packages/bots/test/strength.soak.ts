import { exploration, hearts, holdem, ticTacToe } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { arena, beeline, caller, careful, dodger, mcts, mctsWith, perfect } from "../src/index.ts";
import { raiser, random, shark, simulate, tight } from "../src/index.ts";
import { RULES, shooter } from "./hearts-rules.ts";
import { TRICKS } from "./tricks.ts";

test("at its default effort mcts loses none of 1,000 games to perfect, which a feeble search does", async () => {
  const lossesOf = async (bot, games) =>
    (await arena(ticTacToe, { bots: [bot, perfect], games })).standings.find((row) => row.bot === bot.name)
      .losses;
  expect(await lossesOf(mcts, 1_000)).toBe(0);
  expect(await lossesOf(mctsWith({ iterations: 20 }), 50)).toBeGreaterThan(0);
});

test("mcts beats random at hold'em, by more than chance", async () => {
  const { edge } = await arena(holdem, { bots: [mctsWith({ iterations: 300 }), random], games: 300 });
  expect(edge).toMatchObject({ leader: "mcts-300", isMoreThanChance: true });
});

test("careful finds the exit on at least 90% of default boards, and beeline on about a third", async () => {
  const winsOf = async (bot) => (await simulate(exploration, { seats: [bot], games: 600 })).wins[0] / 600;
  expect(await winsOf(careful)).toBeGreaterThan(0.9);
  expect(await winsOf(beeline)).toBeCloseTo(0.33, 1);
});

describe("shark", () => {
  // Enough for an interval clear of zero against each. The manual has the figures for 20,000.
  const HANDS = {
    raiser: 4000,
    tight: 8000,
    random: 2000,
    "all-in": 4000,
    "stabs-and-folds": 6000,
    "premium-all-in": 8000,
    "premium-pot": 8000,
  };

  test.each([caller, raiser, tight, random, ...TRICKS])("beats $name", async (rival) => {
    const games = HANDS[rival.name] ?? 1000;
    const { standings } = await arena(holdem, {
      bots: [shark, rival],
      options: { hands: 1 },
      games,
      seed: "1",
    });
    expect(standings[0]).toMatchObject({ bot: "shark", forfeits: 0 });
    expect(standings[0].payoffInterval[0]).toBeGreaterThan(0);
  });

  test("wins at a table of six", async () => {
    const seats = [shark, tight, caller, tight, caller, tight];
    const { payoffIntervals } = await simulate(holdem, {
      seats,
      options: { players: 6, hands: 6 },
      games: 600,
    });
    expect(payoffIntervals[0][0]).toBeGreaterThan(0);
  });
});

describe("in Hearts", () => {
  test.each([
    ...[random, shooter, ...RULES].map((rival) => [dodger, rival, 2000]),
    [dodger, mctsWith({ iterations: 30 }), 200],
  ])("$0.name beats $1.name", async (bot, rival, games) => {
    const { standings } = await arena(hearts, {
      bots: [bot, rival],
      options: { hands: 1 },
      games,
      seed: "1",
    });
    expect(standings[0]).toMatchObject({ bot: bot.name, forfeits: 0 });
    expect(standings[0].payoffInterval[0]).toBeGreaterThan(0);
  });
});
