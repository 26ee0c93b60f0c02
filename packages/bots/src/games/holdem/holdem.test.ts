import { holdem, Random, Session } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { SeatedBot } from "../../contract/seated-bot.ts";
import { turnFor } from "../../contract/turn.ts";
import { caller, mctsWith, raiser, random, shark, simulate, tight } from "../../index.ts";

/** The turn of the seat to move, after a deal and these moves. The button, seat 1, has the second pair of cards. */
function turnAfter(deal, moves, { board = "", seed = "1" } = {}) {
  const session = new Session(holdem, { options: holdem.rules.options.fromText({ deal, board }) });
  for (const move of ["deal", ...moves]) session.play(move);
  return turnFor(holdem, session, session.toMove, Random.seeded(seed));
}

test("the simple bots do as their names say", () => {
  const [trash, aces] = [turnAfter("Ks Kh / 7c 2d", []), turnAfter("Ks Kh / As Ah", [])];
  expect([caller, raiser, tight].map((bot) => bot.choose(trash))).toEqual(["call", "raise 6", "fold"]);
  expect(tight.choose(aces)).toBe("raise 5");
  expect(raiser.choose(turnAfter("Ks Kh / 7c 2d", ["all in"]))).toBe("call");
});

describe("shark", () => {
  test("gives a hint with its chance and the pot's odds", () => {
    const turn = turnAfter("9s 8s / Ah Kd", ["call", "check", "check", "raise 2"], { board: "7s 6d 2s" });
    const hints = ["1", "2", "3", "4"]
      .map((seed) => ({ ...turn, random: Random.seeded(seed) }))
      .map((again) => `${shark.choose(again)}: ${shark.explain("", again)}`);
    expect(hints).toContainEqual(
      expect.stringMatching(/^call: About \d\d% to win, and the pot asks for 25%\.$/),
    );
    expect(hints.join()).not.toContain("fold");
  });

  test("bluffs some of the time, in the sizes of its good hands", () => {
    const riverMoves = (cards) =>
      Array.from({ length: 40 }, (_, seed) =>
        shark.choose(
          turnAfter(`Th 9h / ${cards}`, ["call", ...Array(6).fill("check")], {
            board: "As Kd 8c 7s Qh",
            seed: `${seed}`,
          }),
        ),
      );
    const [nothing, aces] = [new Set(riverMoves("3c 2d")), new Set(riverMoves("Ah Ad"))];
    expect(aces.size).toBeGreaterThan(1);
    expect(nothing).toEqual(new Set([...aces, "check"]));
  });
});

test.each([shark, tight, mctsWith({ iterations: 50 }), caller, raiser, random])(
  "$name plays on while people come and go, and is never asked about a rebuy",
  async (bot) => {
    const decide = (session) =>
      new SeatedBot(holdem, bot, session.toMove, "1").decide(session, session.moveCount);
    const moves = ["open 1 2 3 5", "deal", "leave 2", "join 2", "sit-out 1"];
    const open = new Session(holdem, { options: { players: 6, hands: 3, doubleEvery: 1 } }, moves);
    while (open.moves.length > 0) open.play(open.toMove === null ? "deal" : await decide(open));
    const options = { rebuys: 1, deal: "As Ah / 7c 2d", board: "Ad 9h 8s 4c Jd" };
    expect(await decide(new Session(holdem, { options }, ["deal", "all in", "call"]))).toBe("rebuy");
  },
);

test("no bot forfeits at an awkward table", async () => {
  const seats = [
    shark,
    tight,
    raiser,
    shark,
    caller,
    random,
    shark,
    mctsWith({ iterations: 10 }),
    tight,
    shark,
  ];
  const unknown = holdem.rules.options.fromText({
    deal: `As ?? /${" ?? ?? /".repeat(2)} Ks Kh${" / ?? ??".repeat(6)}`,
    board: "?? 2c ??",
  });
  const options = {
    stacks: [9, 300, 41, 700, 3, 55, 120, 18, 1, 64],
    blinds: [2, 4, 8],
    antes: [0, 4],
    hands: 5,
    decimals: 2,
    ...unknown,
  };
  expect(await simulate(holdem, { seats, options, games: 25 })).toMatchObject({
    forfeits: [],
    unfinished: 0,
  });
});

test("mcts calls an all-in with the nuts, and folds with nothing", () => {
  const facingAllIn = (cards) => {
    const session = new Session(holdem, {
      options: holdem.rules.options.fromText({
        deal: `Th 9h / ${cards}`,
        board: "As Ks Qs 7d 8c",
        hands: "1",
      }),
    });
    for (const move of ["deal", "call", ...Array(5).fill("check"), "all in"]) session.play(move);
    return mctsWith({ iterations: 300 }).choose(turnFor(holdem, session, 1, Random.seeded("1")));
  };
  expect(["Js Ts", "3c 2d"].map(facingAllIn)).toEqual(["call", "fold"]);
});
