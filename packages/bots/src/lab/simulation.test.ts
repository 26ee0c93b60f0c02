import { dice, exploration, poker, replay, seedOfGame, ticTacToe, war } from "@parlour/core";
import { expect, test } from "vitest";
import { beeline, perfect, playGame, random, scripted, simulate } from "../index.ts";

test("three in a row wins", async () => {
  const { outcome } = await playGame(ticTacToe, {
    seats: [scripted(["a1", "b1", "c1"]), scripted(["a2", "b2"])],
  });
  expect(outcome.winners).toEqual([0]);
});

test("perfect never loses", async () => {
  const { wins } = await simulate(ticTacToe, { seats: [random, perfect], games: 500, seed: "1" });
  expect(wins[0]).toBe(0);
});

test("in random tic-tac-toe X wins 737 games in 1,260, O wins 363, and 160 are drawn", async () => {
  const { wins, intervals, draws, reasons } = await simulate(ticTacToe, {
    seats: [random, random],
    games: 40_000,
  });
  [737, 363].forEach((exact, seat) => {
    expect(intervals[seat][0]).toBeLessThan(exact / 1260);
    expect(intervals[seat][1]).toBeGreaterThan(exact / 1260);
  });
  expect(draws / 40_000).toBeCloseTo(160 / 1260, 2);
  expect(reasons).toEqual({ line: wins[0] + wins[1], "full-board": draws });
});

test("a dice game lasts 120 rounds, and its tallies count every die", async () => {
  const { length, tallies, games } = await simulate(dice, { seats: [random, random], games: 5_000 });
  // The standard error is 1.4.
  expect(Math.abs(length.mean - 120)).toBeLessThan(5);
  expect(Object.values(tallies).reduce((sum, count) => sum + count)).toBe(
    Math.round(2 * games * length.mean),
  );
  expect(length.histogram.reduce((sum, bar) => sum + bar.games, 0)).toBe(games);
});

test("poker's categories come up at their exact odds", async () => {
  const seats = Array(poker.rules.seats(poker.rules.options.resolve({}))).fill(random);
  const { tallies } = await simulate(poker, { seats, games: 5_000 });
  const hands = Object.values(tallies).reduce((sum, count) => sum + count);
  for (const [category, odds] of Object.entries(poker.rules.odds)) {
    expect(Math.abs((tallies[category] ?? 0) - hands * odds)).toBeLessThan(4 * Math.sqrt(hands * odds) + 1);
  }
});

test("each game of a simulation can be played again from its seed, and its record replays", async () => {
  const seats = [random, random];
  const { length } = await simulate(war, { seats, games: 3, seed: "series" });
  const games = await Promise.all(
    [1, 2, 3].map((n) => playGame(war, { seats, seed: seedOfGame("series", n) })),
  );
  expect(Math.max(...games.map(({ view }) => view.battles))).toBe(length.max);
  expect(replay(war, games[2].record).view()).toEqual(games[2].view);
});

test("a solo game is won, lost or unfinished, and never drawn", async () => {
  const report = await simulate(exploration, { seats: [beeline], games: 200, maxMoves: 11 });
  expect(report.draws).toBe(0);
  expect(Math.min(report.wins[0], report.losses, report.unfinished)).toBeGreaterThan(0);
  expect(report.wins[0] + report.losses + report.unfinished).toBe(200);
});

test("forfeits are counted by bot, with the first as an example", async () => {
  const cheat = { name: "cheat", choose: () => "z9" };
  const report = await simulate(ticTacToe, { seats: [random, cheat], games: 5, seed: "s" });
  expect(report).toMatchObject({ wins: [5, 0], reasons: { forfeit: 5 } });
  expect(report.forfeits).toEqual([
    { bot: "cheat", games: 5, seed: "s", seat: 1, why: 'It answered "z9", which is not a legal move.' },
  ]);
});

test.each([
  [{ seats: [random] }, /2 seats, but the list has 1/],
  [{ maxmoves: 1 }, /no setting "maxmoves". Did you mean "maxMoves"/],
  [{ seats: [random, { ...random, name: "Human" }] }, /can't be named "human"/],
  [{ games: 0 }, /games is a whole number from 1 up, not 0/],
  [{ maxMoves: 1.5 }, /maxMoves is a whole number/],
  [{ options: { ocupied: "retry" } }, /Did you mean "occupied"/],
  [{ seats: [random, beeline] }, /"beeline" plays "exploration", not "tic-tac-toe"/],
  [{ seats: [random, { name: "idle" }] }, /"idle" has none of them/],
  [{ seats: undefined }, /list of strategies/],
])("refuses %j", async (settings, message) => {
  await expect(simulate(ticTacToe, { seats: [random, random], ...settings })).rejects.toThrow(message);
});
