import { describe, expect, test } from "vitest";
import { auction } from "../../../test/auction.ts";
import { Match, replay, Session } from "../../index.ts";
import { assertConforms } from "../../testing/index.ts";

const game = auction();

describe.each([
  ["a session", () => new Session(game)],
  ["a stepper", () => game.start()],
])("%s", (_, start) => {
  test("offers the range until the game is over, and takes any amount in it", () => {
    const runner = start();
    expect(runner.amount).toEqual({ move: "bid", min: 2, max: 1_000_000 });
    runner.play("Bid 007");
    runner.play("most");
    expect(runner.view().bids).toEqual([7, 1_000_000]);
    expect(runner.amount).toBeNull();
  });

  test.each(["bid 1", "bid 1000001"])("tells %s the range", (move) => {
    expect(() => start().play(move)).toThrow("the amount is from 2 to 1000000");
  });
});

test("only the canonical spelling of an amount is allowed as it is", () => {
  const allowed = ["bid 7", "bid 07", "bid 7.0", "bid 1e3", "bid  7", "bid"].filter((move) =>
    game.start().allows(move),
  );
  expect(allowed).toEqual(["bid 7"]);
});

test("a match adds up payoffs, and a forfeit costs what the game says", () => {
  const match = new Match(replay(game, { version: 1, game: "auction", moves: ["bid 3", "pass"] }));
  expect(match.scores).toEqual([7, -7]);
  match.next().forfeit(0, "It left.");
  expect(match.session.outcome).toEqual({
    winners: [1],
    reason: "forfeit",
    payoffs: [-1_000_000, 1_000_000],
  });
  expect(match.scores).toEqual([-999_993, 999_993]);
});

test("a sound game with an amount and payoffs conforms", () => {
  expect(() => assertConforms(game)).not.toThrow();
});

test.each([
  ["a chart that takes any amount", `the chart takes "bid 1"`, { guards: { isInRange: () => true } }],
  [
    "a chart that takes only the listed ones",
    "legal moves are accepted",
    { guards: { isInRange: ({ event }) => event.chips <= 20 } },
  ],
  ["no cost for a forfeit", "rules.forfeitPayoffs", { rules: { forfeitPayoffs: undefined } }],
  [
    "a forfeit that is cheaper than losing",
    "a forfeit would have left it 0",
    { rules: { forfeitPayoffs: () => [0, 0] } },
  ],
  [
    "too few payoffs",
    "rules.outcome must give a number for each seat",
    { rules: { outcome: () => ({ winners: [], reason: "sold", payoffs: [1] }) } },
  ],
])("the kit fails %s", (_, message, broken) => {
  expect(() => assertConforms(auction(broken))).toThrow(message);
});
