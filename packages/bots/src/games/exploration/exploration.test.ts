import { exploration, Session } from "@parlour/core";
import { expect, test } from "vitest";
import { beeline, careful, playGame, simulate } from "../../index.ts";
import { hintFor, SeatedBot } from "../../internal.ts";

const movesOn = async (bot, map, stones) =>
  (await playGame(exploration, { seats: [bot], options: { map, stones } })).record.moves;

test.each([
  { obstacles: 70, mines: 0 },
  { passages: 60, mines: 0 },
  { piles: 40, mines: 30, obstacles: 30, passages: 0 },
  { rows: 2, columns: 2, passages: 50 },
  { rows: 26, columns: 2, obstacles: 40, passages: 20, mines: 0 },
])("neither bot bumps about for ever, or forfeits, with %j", async (options) => {
  for (const bot of [beeline, careful]) {
    const { unfinished, forfeits } = await simulate(exploration, {
      seats: [bot],
      options,
      games: 25,
      maxMoves: 1_500,
    });
    expect({ unfinished, forfeits }).toEqual({ unfinished: 0, forfeits: [] });
  }
});

test("beeline goes diagonally, throws at an obstacle, and resigns when walled in", async () => {
  expect(await movesOn(beeline, [". .", ". .", ". ."], 0)).toEqual([
    "walk down-right",
    "walk down-right",
    "walk right",
  ]);
  expect(await movesOn(beeline, [". .", "#1 ."], 1)).toContain("throw down-right");
  expect(await movesOn(beeline, ["#3 .", "#3 ."], 1)).toContain("resign");
});

test("careful clears a board of nothing but mines with just enough stones", async () => {
  const { outcome } = await playGame(exploration, {
    seats: [careful],
    options: { map: ["* * *", "* * *"], stones: 3 },
  });
  expect(outcome.reason).toBe("exit");
});

test("a careful that is seated afresh for every move plays the same game", async () => {
  for (const seed of ["1", "2", "3", "4", "5", "6"]) {
    const session = new Session(exploration, { seed, seats: ["careful"] });
    while (!session.outcome)
      session.play(new SeatedBot(exploration, careful, 0, seed).decide(session, session.moveCount));
    expect(session.record).toEqual((await playGame(exploration, { seats: [careful], seed })).record);
  }
});

test("following the hints gives a reason at every move", async () => {
  const session = new Session(exploration, { seed: "1" });
  const reasons = [];
  while (!session.outcome) {
    const { move, reason } = await hintFor(session, careful);
    reasons.push(reason.message);
    session.play(move);
  }
  expect(reasons.join(" ")).toMatch(/scouts up to \d+ hidden squares/);
  expect(reasons.at(-1)).toBe("The way to the exit is safe.");
});
