import { createHash } from "node:crypto";
import { holdem, Random, seedOfGame } from "@parlour/core";
import { expect, test } from "vitest";
import { playGame } from "../lab/play-game.ts";
import { randomForSeat } from "./seat-random.ts";

test("with a strong seed, each bot's generator comes from a hash of its own, which no rival can reach", async () => {
  const seed = seedOfGame(`key-${"7".repeat(32)}`, 1);
  const states = [];
  const choose = ({ seat, random, moves }) => {
    states[seat] ??= random.toJSON();
    return moves.includes("call") ? "call" : "check";
  };
  const bot = { name: "spy", choose };
  await playGame(holdem, { seats: [bot, bot], options: { hands: 1 }, seed });
  const expected = (seat, move) => {
    const hash = createHash("sha256").update(`${seed} random bot ${seat}`).digest();
    return new Random(...[0, 4, 8, 12].map((at) => hash.readInt32BE(at))).fork(move).toJSON();
  };
  expect(states).toEqual([expected(0, 2), expected(1, 1)]);
});

test("with an ordinary seed, a bot chooses as it always has", () => {
  expect(randomForSeat("7", "bot", 1).toJSON()).toEqual(Random.seeded("7", "bot").fork(1).toJSON());
});
