import { expect, test } from "vitest";
import { after } from "../../../../test/holdem.ts";

test("heads up, the button posts the small blind, and acts first before the flop and last after it", () => {
  expect(after({}).view()).toMatchObject({ button: 1, bets: [10, 5], toMove: 1, positions: ["BB", "BTN"] });
  expect(after({}, "call, check").view()).toMatchObject({ phase: "flop", toMove: 0, bets: [0, 0], pot: 20 });
});

test("a full table's positions have their usual names", () => {
  expect(after({ players: "6" }).view().positions.join(" ")).toBe("SB BB UTG HJ CO BTN");
  expect(after({ players: "10" }).view().positions.join(" ")).toBe(
    "SB BB UTG UTG+1 UTG+2 UTG+3 LJ HJ CO BTN",
  );
});

test("the button passes over a seat that has no chips", () => {
  const cards = { deal: "7c 2d / As Ah / Ks Kh", board: "3c 8d 9h Jc 4s" };
  const view = after({ stacks: "5,100,100", ...cards }, "fold, deal").view();
  expect(view).toMatchObject({ hand: 2, button: 1, positions: [null, "BTN", "BB"], toMove: 1 });
});

test("the listed raises are the least, half the pot, the pot and all in, where they differ", () => {
  expect(after({ players: "3" }).moves).toEqual([
    "call",
    "fold",
    "raise 20",
    "raise 22",
    "raise 35",
    "raise 200",
  ]);
  expect(after({ stacks: "200,25" }).moves).toEqual(["call", "fold", "raise 20", "raise 25"]);
  expect(after({}, "call, check").moves).toEqual(["check", "raise 10", "raise 20", "raise 190"]);
});

test.each([
  ["the biggest raise so far sets the least", { players: "3" }, "raise 45", { min: 80, max: 200 }],
  [
    "a straddle sets the price, but not the least raise",
    { players: "4", blinds: "5,10,20" },
    "",
    { min: 30, max: 200 },
  ],
  ["an all-in may add less", { stacks: "200,200,13" }, "", { min: 13, max: 13 }],
  [
    "a short all-in leaves a seat that hasn't acted free",
    { stacks: "200,200,13" },
    "all in",
    { min: 23, max: 200 },
  ],
  ["but doesn't reopen the betting", { stacks: "200,35,200" }, "raise 30, call, all in", null],
  [
    "unless several add up to a raise",
    { stacks: "40,50,200,200" },
    "raise 30, call, all in, all in",
    { min: 70, max: 200 },
  ],
  ["nobody raises against all-ins alone", { stacks: "200,50" }, "all in", null],
])("%s", (_, options, moves, raise) => {
  const session = after(options, moves);
  expect(session.toMove).not.toBeNull();
  expect(session.view().raise).toEqual(raise);
});

test("a big blind that is all in for less still costs the others a full one", () => {
  expect(after({ stacks: "200,3,200" }).view()).toMatchObject({ toCall: 10, allIn: [false, true, false] });
});

test("a small blind that already covers the only other seat isn't asked", () => {
  expect(after({ stacks: "3,200" }).view()).toMatchObject({ toMove: null, street: "river" });
});

test.each([
  ["", "c", "call"],
  ["call", "c", "check"],
  ["call", "call", "check"],
  ["call", "x", "check"],
  ["call", "f", "fold"],
  ["", "bet 40", "raise 40"],
  ["", "R40", "raise 40"],
  ["", "raise to 040", "raise 40"],
  ["", "All-in", "raise 200"],
  ["all in", "all in", "call"],
])("after %j, %j is %j", (moves, text, move) => {
  expect(after({}, moves).play(text).move).toBe(move);
});

test.each([
  [{}, "", "raise 19", "from 20 to 200"],
  [{}, "", "raise 201", "from 20 to 200"],
  [{}, "", "raise 20.5", "needs a whole number"],
  [{}, "", "raise", "needs a whole number"],
  [{}, "", "check", "call 5, or fold"],
  [{}, "", "deal", "isn't over yet"],
  [{}, "", "flod", `Did you mean "fold"?`],
  [{}, "fold", "fold", "No hand is being played"],
  [{ stacks: "200,50" }, "all in", "raise 100", "Nobody has the chips"],
  [{ stacks: "200,35,200" }, "raise 30, call, all in", "raise 100", "doesn't reopen"],
])("with %o after %j, %j is refused", (options, moves, text, reason) => {
  expect(() => after(options, moves).play(text)).toThrow(reason);
});
