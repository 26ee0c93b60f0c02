import { dice, exploration, holdem, Random, range, ticTacToe, war } from "@parlour/core";
import { expect, test } from "vitest";
import { littleGame } from "../../test/little-games.ts";
import { grade, random, solve } from "../index.ts";

/** The first seat is paid whatever `luck` gives, after one move. */
function lottery(luck, rules) {
  const seeds = new Map();
  return littleGame({
    // The context is copied with `structuredClone`, so it keeps only the number of its seed.
    begin: (_, { seed }) => ({ seed: seeds.set(seeds.size, seed).size - 1 }),
    play: (context) => (context.result = luck(context.random, seeds.get(context.seed))),
    result: ({ result }) => result,
    rules,
  });
}

/** The seats make hidden moves in turn. */
const hidden = (result, rules) =>
  littleGame({
    begin: () => ({ made: [] }),
    play: ({ made }, move) => made.push(move),
    result: ({ made }) => result(made),
    rules: { toMove: ({ context }) => context.made.length % 2, ...rules },
  });

test.each([
  ["int", (random) => random.int(6), 2.5],
  ["pick", (random) => random.pick([0, 0, 9]), 3],
  ["shuffle", (random) => random.shuffle(range(4)).filter((item, place) => item === place).length, 1],
  ["a draw that depends on another", (random) => random.int(1 + random.int(3)), 0.5],
  [
    "split and fork",
    (random) => random.split().int(2) * random.fork(1).int(2) * random.fork(2).int(2),
    1 / 8,
  ],
  ["a generator that the game seeds itself", (_, seed) => Random.seeded(seed, "mine").int(4), 1.5],
])("the solver follows %s", async (_, luck, value) => {
  expect((await solve(lottery(luck))).value).toBeCloseTo(value, 12);
});

function untilSix(random) {
  let throws = 1;
  while (random.int(6) !== 5) throws++;
  return throws;
}

let outsideChance = 0;
const unequalPayoffs = { outcome: () => ({ winners: [], reason: "over", payoffs: [1, 1] }) };
const passing = littleGame({
  begin: (random) => ({ card: random.int(2) }),
  play: (context, move) => move === "1" && (context.result = context.card),
  result: ({ result }) => result,
});

test.each([
  ["one seat", exploration, {}, "it has 1 seat"],
  ["three seats", war, { players: 3 }, "it has 3 seats"],
  ["a whole deck", war, {}, /limit is 1,000,000 positions, and a shuffle of 52/],
  ["a deep tree", hidden((made) => (made.length < 40 ? undefined : 1)), {}, /limit is 1,000,000 positions/],
  ["a huge draw", lottery((random) => random.int(2 ** 30)), {}, /limit is 1,000,000 positions/],
  [
    "too many amounts",
    lottery(() => 0, { amount: () => ({ move: "bet", min: 1, max: 1e9 }) }),
    {},
    '"bet" has 1,000,000,000 amounts',
  ],
  [
    "too many picks",
    lottery(() => 0, { pick: () => ({ move: "take", from: range(52).map(String), count: 5 }) }),
    {},
    '"take" has 2,598,960 picks',
  ],
  ["a position that comes again", ticTacToe, { occupied: "forfeit" }, "play can go round for ever"],
  ["the same, with a secret", passing, {}, "play can go round for ever"],
  ["ties without end", dice, {}, "play can go round for ever"],
  ["a shuffle of its own", holdem, { stacks: "2", hands: 1 }, "makes chance of its own from the seed"],
  ["a seed that is read", lottery((_, seed) => seed.length), {}, "makes chance of its own from the seed"],
  ["float()", lottery((random) => random.float()), {}, "it calls float()"],
  ["draws without end", lottery(untilSix), {}, "one move can draw for ever"],
  [
    "a look ahead",
    lottery((random) => random.clone().int(2) - random.int(2)),
    {},
    "two copies of one generator",
  ],
  ["chance from outside", lottery(() => outsideChance++ % 3), {}, "don't always give the same game"],
  ["results that don't add up to zero", lottery(() => 0, unequalPayoffs), {}, "one game pays 1 and 1"],
])("a game with %s is refused, with the cause", async (_, game, options, cause) => {
  await expect(solve(game, { options })).rejects.toThrow(cause);
  await expect(grade(game, random, { options })).rejects.toMatchObject({ code: "unsolvable" });
});
