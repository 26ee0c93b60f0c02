import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { matchsticks } from "../../../test/matchsticks.ts";
import { refusal } from "../../../test/refusal.ts";
import { stakes } from "../../../test/stakes.ts";
import { Match, ParlourError, Random, randomMove, replay, Session } from "../../index.ts";
import { assertConforms } from "../../testing/index.ts";
import { canonicalPick, isCanonicalPick } from "../definition/picking.ts";

describe("a pick", () => {
  const game = stakes();

  test("is read in any order and case, and both runners play it in the order on offer", () => {
    const [session, stepper] = [new Session(game), game.start()];
    for (const runner of [session, stepper]) runner.play(" Stake  a5 A2");
    expect(session.record.moves).toEqual(["stake A2 A5"]);
    expect([stepper.context.stakes, session.snapshot.context.stakes]).toEqual([
      [["A2", "A5"]],
      [["A2", "A5"]],
    ]);
    expect(["stake B1 B4", "stake B4 B1", "stake B1 B1"].map((move) => stepper.allows(move))).toEqual([
      true,
      false,
      false,
    ]);
  });

  test("may have a thing as often as it is on offer", () => {
    const pick = { move: "reroll", from: ["3", "5", "3"], count: 2 };
    expect(["reroll 3 3", "reroll 5 3", "reroll 5 5"].map((move) => canonicalPick(move, pick))).toEqual([
      "reroll 3 3",
      "reroll 3 5",
      null,
    ]);
  });

  test("is known to be canonical exactly when a full reading leaves it as it is", () => {
    const word = fc.constantFrom("a", "b", "ab", "c", "");
    const spelledAlike = (from, things, count) => {
      const [pick, move] = [{ move: "take", from, count }, ["take", ...things].join(" ")];
      return isCanonicalPick(move, pick) === (canonicalPick(move, pick) === move);
    };
    const lists = [fc.array(word.filter(Boolean), { maxLength: 5 }), fc.array(word, { maxLength: 3 })];
    fc.assert(fc.property(...lists, fc.integer({ min: 1, max: 3 }), spelledAlike), {
      seed: 1,
      numRuns: 3_000,
    });
  });

  test("is made at random as often as any other move", () => {
    const [random, counts] = [Random.seeded("even"), new Map()];
    const offer = { moves: ["keep", "drop a b"], pick: { move: "drop", from: [..."abcd"], count: 2 } };
    for (let draw = 0; draw < 7_000; draw++) {
      const move = randomMove(offer, random);
      counts.set(move, (counts.get(move) ?? 0) + 1);
    }
    expect(counts.size).toBe(7);
    for (const count of counts.values()) expect(Math.abs(count - 1_000)).toBeLessThan(100);
  });
});

describe("a move with a capital", () => {
  function gameWith(moves, isCaseSensitive) {
    const parse = (text) => {
      if (!moves.includes(text)) throw new ParlourError("unknown-move", "No such move.");
      return { type: "take", count: moves.indexOf(text) + 1 };
    };
    const notation = { guide: [], isCaseSensitive, parse, format: ({ count }) => moves[count - 1] };
    return matchsticks({
      words: { notation },
      rules: { moves: ({ context }) => moves.slice(0, context.heap.sticks) },
    });
  }

  test("is read in any case, though the game reads only its own spelling", () => {
    const game = gameWith(["Qs", "Kh"]);
    expect(["Qs", "qs", "QS"].map((typed) => new Session(game).play(typed).move)).toEqual(["Qs", "Qs", "Qs"]);
    expect(game.readMove("Kh")).toBe("Kh");
    assertConforms(game, { games: 3 });
  });

  test("is another move, where the notation says so", () => {
    const game = gameWith(["bxc3", "Bxc3"], true);
    const session = new Session(game, { options: { sticks: 4 } }, ["Bxc3", "bxc3"]);
    expect(replay(game, session.record).view()).toEqual({ sticks: 1 });
    expect(refusal(() => session.play("Bxc3"))).toContain(`"Bxc3" can't be played now`);
    assertConforms(game, { games: 3 });
    expect(() => assertConforms(gameWith(["bxc3", "Bxc3"]))).toThrow("needs isCaseSensitive");
  });
});

describe("teams", () => {
  const inPairs = (moves) => new Session(stakes(), { options: { sides: "pairs" } }, moves);

  test("a forfeit loses for the partner too", () => {
    const session = inPairs([]);
    session.forfeit(2, "It fell asleep.");
    expect(session.outcome).toEqual({ winners: [1, 3], reason: "forfeit" });
    expect(new Match(session).scores).toEqual([0, 1, 0, 1]);
  });

  test("a table that is all one team gets no point for a loss", () => {
    const outcome = () => ({ winners: [], reason: "lost" });
    const session = new Session(matchsticks({ rules: { teams: () => [[0, 1]], outcome } }));
    while (!session.outcome) session.play("1");
    expect(new Match(session).scores).toEqual([0, 0]);
  });
});
