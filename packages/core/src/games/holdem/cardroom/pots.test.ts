import { expect, test } from "vitest";
import { after } from "../../../../test/holdem.ts";

const DRY_BOARD = { board: "3c 8d 9h Jc 4s", hands: "1" };
const BOARD_PLAYS = { board: "As Ks Qs Js Ts", hands: "1" };

test("each pot goes to the best hand that paid for it, and what nobody matched goes back", () => {
  const deal = "As Ah / Ks Kh / Qs Qh / 7c 2d";
  const session = after({ stacks: "20,50,80,200", deal, ...DRY_BOARD }, "call, all in, call, call, call");
  expect(session.view().pots).toMatchObject([
    { chips: 80, contenders: [0, 1, 2, 3], winners: [0], decider: { part: "pair", winner: 14, loser: 13 } },
    { chips: 90, contenders: [1, 2, 3], winners: [1] },
    { chips: 60, contenders: [2, 3], winners: [2], decider: { part: "category", winner: "pair" } },
  ]);
  expect(session.view().stacks).toEqual([80, 90, 60, 120]);
  expect(session.outcome).toEqual({ winners: [0], reason: "hands-played", payoffs: [60, 40, -20, -80] });
});

test("odd chips go one each to the winners nearest after the button", () => {
  const moves = "call, call, fold, check, check, check, check, check, check, check, check, check, check";
  expect(after({ players: "4", ...BOARD_PLAYS }, moves).outcome.payoffs).toEqual([-5, 2, 2, 1]);
});

test("nobody wins a game in which nobody gained", () => {
  expect(after(BOARD_PLAYS, "all in, call").outcome).toEqual({
    winners: [],
    reason: "hands-played",
    payoffs: [0, 0],
  });
});

test("a short equal ante wins only what it matched, but unequal antes are all in the main pot", () => {
  const table = { stacks: "100,100,1", deal: "7c 2d / Ks Kh / As Ah", ...DRY_BOARD };
  expect(after({ ...table, antes: "3" }, "fold").view().stacks).toEqual([92, 106, 3]);
  expect(after({ ...table, antes: "0,10" }, "call, fold").view().stacks).toEqual([95, 93, 13]);
});

test("a hand with an unknown card loses to any known one, and is never shown as a real card", () => {
  const session = after({ deal: "As ?? / 7c 2d", ...DRY_BOARD }, "all in, call");
  expect(session.outcome).toMatchObject({ winners: [1], reason: "last-standing" });
  expect(session.view().hole).toEqual([
    ["As", "??"],
    ["7c", "2d"],
  ]);
  expect(session.view().showdown).toMatchObject([null, { category: "high-card" }]);
});

test("a pot that everyone else gave up is won without showing", () => {
  const view = after({}, "raise 30, fold").view();
  expect(view).toMatchObject({
    hole: [null, null],
    showdown: null,
    pot: 0,
    pots: [{ chips: 20, winners: [1] }],
  });
});
