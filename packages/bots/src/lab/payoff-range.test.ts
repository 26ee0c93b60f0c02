import { holdem } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { auction } from "../../../core/test/auction.ts";
import { arena, caller, shark, simulate } from "../index.ts";

const bidder = (least) => ({ name: `from-${least}`, choose: (turn) => `bid ${least + turn.random.int(3)}` });
const bots = [bidder(12), bidder(3)];
const forfeitAt = (cost) => (_state, seat) => (seat === 0 ? [-cost, cost] : [cost, -cost]);
const paying = (payoffs) => () => ({ winners: [0], reason: "sold", payoffs });

describe("always all in, against a bot that calls with queens or better, loses 0.29 a hand", () => {
  const shove = {
    name: "shove",
    choose: ({ moves, amount }) =>
      amount ? `raise ${amount.max}` : moves.includes("call") ? "call" : "check",
  };
  const queens = {
    name: "queens",
    choose({ view, seat, moves }) {
      const [[one], [other]] = view.hole[seat];
      return moves.includes("check") ? "check" : one === other && "QKA".includes(one) ? "call" : "fold";
    },
  };
  const settings = { bots: [shove, queens], options: { hands: 1 } };

  test("and a run in which it is never caught doesn't crown it", async () => {
    const { standings, edge } = await arena(holdem, { ...settings, seed: "4" });
    const [{ bot, payoff, payoffInterval, payoffRateInterval }] = standings;
    expect([bot, payoff, edge.isMoreThanChance]).toEqual(["shove", 1.5, false]);
    expect(payoffInterval[0]).toBeLessThan(-0.29);
    expect(payoffRateInterval).toEqual(payoffInterval.map((end) => expect.closeTo(50 * end)));
  });

  test("nor does a sequential test", async () => {
    const { sprt } = await arena(holdem, { ...settings, seed: "4", sprt: [0, 20] });
    expect(sprt.verdict).toBe("not-stronger");
  });
});

test("a real edge is still found: shark's over caller", async () => {
  const { standings, edge } = await arena(holdem, {
    bots: [shark, caller],
    options: { hands: 1 },
    games: 1_000,
  });
  expect(edge).toMatchObject({ leader: "shark", isMoreThanChance: true });
  expect(standings[0].payoffInterval[0]).toBeGreaterThan(0);
}, 60_000);

test("forfeits bound a game that declares no range", async () => {
  const declared = await arena(auction({ rules: { payoffRange: () => [-20, 20] } }), { bots });
  expect(declared.edge).toMatchObject({ leader: "from-3", isMoreThanChance: true });
  expect(await arena(auction({ rules: { forfeitPayoffs: forfeitAt(20) } }), { bots })).toEqual(declared);
  // Here a game could cost a million.
  expect((await arena(auction(), { bots })).edge.isMoreThanChance).toBe(false);
});

let deals = 0;

test.each([
  ["it has no forfeits either", { forfeitPayoffs: undefined }],
  ["its seats don't pay each other", { forfeitPayoffs: forfeitAt(20), outcome: paying([50, 1]) }],
  ["a forfeit's cost depends on the deal", { forfeitPayoffs: (...args) => forfeitAt(20 + deals++)(...args) }],
])("a game with no range gets no interval and no claim if %s", async (_, rules) => {
  const game = auction({ rules });
  const { standings, pairings, edge } = await arena(game, { bots });
  for (const row of [...standings, ...pairings]) expect(row.payoffInterval).toBeNull();
  expect(edge).toMatchObject({ pValue: 1, isMoreThanChance: false, lacksPayoffRange: true });
  expect((await arena(game, { bots, sprt: [0, 20] })).sprt).toEqual({ verdict: null, llr: 0, games: 2 });
  expect((await simulate(game, { seats: bots, games: 9 })).payoffIntervals).toEqual([null, null]);
});

test.each([
  [
    "seat 0 9, outside its rules.payoffRange of -5 to 5",
    { payoffRange: () => [-5, 5], outcome: paying([9, 0]) },
  ],
  ["seat 1 -9, outside", { payoffRange: () => [-5, 5], outcome: paying([0, -9]) }],
  ["rules.outcome must give a number for each seat", { payoffRange: () => [-5, 5], outcome: paying([0]) }],
  ["a forfeit at the start pays it -5", { forfeitPayoffs: forfeitAt(5), outcome: paying([9, -9]) }],
  ["For seat 0 it gave [5, -5]", { payoffRange: () => [5, -5] }],
  ["two finite numbers", { payoffRange: () => [0, Infinity] }],
])("a bad game is told so: %s", async (cause, rules) => {
  const refusal = { code: "bad-game", message: expect.stringContaining(cause) };
  await expect(arena(auction({ rules }), { bots })).rejects.toMatchObject(refusal);
  await expect(simulate(auction({ rules }), { seats: bots })).rejects.toMatchObject(refusal);
});
