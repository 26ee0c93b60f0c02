import { defineGame, dice, holdem, ticTacToe, war } from "@parlour/core";
import { ENGLISH } from "@parlour/core/internal";
import { expect, test } from "vitest";
import {
  botsFor,
  caller,
  highFirst,
  lowFirst,
  perfect,
  playGame,
  random,
  scripted,
  shark,
} from "../index.ts";
import { criticFor, mistakesIn, reasonIn } from "./review.ts";

async function reviewOf(game, settings) {
  const { record, outcome } = await playGame(game, settings);
  const mistakes = [];
  for await (const mistake of mistakesIn(game, record, criticFor(game))) {
    const { move, seat, played, better } = mistake;
    mistakes.push({ move, seat, played, better, reason: reasonIn(ENGLISH, mistake) });
  }
  return { mistakes, outcome };
}

const mistakesAfter = async (moves, options) =>
  (await reviewOf(ticTacToe, { seats: [perfect, perfect], moves, options })).mistakes;

test("of the eight answers to a corner, all but the centre lose", async () => {
  expect(await mistakesAfter(["a1", "b2"])).toEqual([]);
  for (const played of ["b1", "c1", "a2", "c2", "a3", "b3", "c3"]) {
    const reason = expect.stringContaining("a draw into a loss");
    expect(await mistakesAfter(["a1", played])).toEqual([{ move: 2, seat: 1, played, better: "b2", reason }]);
  }
});

test("a slower win is no mistake, and a lost turn may be one", async () => {
  expect(await mistakesAfter(["a1", "b1", "b2", "c1", "a2"])).toMatchObject([{ move: 2 }]);
  expect(await mistakesAfter(["a1", "a1"], { occupied: "forfeit" })).toMatchObject([
    { move: 2, played: "a1" },
  ]);
});

test("whoever loses to perfect is marked exactly once, and perfect never", async () => {
  for (let seed = 0; seed < 50; seed++) {
    const { mistakes, outcome } = await reviewOf(ticTacToe, { seats: [random, perfect], seed: `${seed}` });
    expect(mistakes.map(({ seat }) => seat)).toEqual(outcome.winners.length > 0 ? [0] : []);
  }
});

test("elsewhere it marks what the strongest bot never plays", async () => {
  const options = { pickup: "choose", maxBattles: 12 };
  const { mistakes } = await reviewOf(war, { seats: [highFirst, lowFirst], options });
  expect(new Set(mistakes.map(({ seat, better }) => `${seat} ${better}`))).toEqual(
    new Set(["1 collect high-first"]),
  );
});

test("folding aces is marked, and raising them by an odd amount is not", async () => {
  const options = { hands: 1, deal: "7c 2d / As Ah" };
  const review = async (move) =>
    (await reviewOf(holdem, { seats: [scripted(["fold"]), scripted([move])], options })).mistakes;
  expect(await review("fold")).toMatchObject([
    { move: 2, played: "fold", better: expect.stringMatching(/^raise/) },
  ]);
  expect(await review("raise 11")).toEqual([]);
});

test("a game whose only bot is random has no critic", () => {
  expect(criticFor(dice, [random])).toBeNull();
});

test("an outside game that shares an id is reviewed by its own roster, and gets no built-in bot", async () => {
  const own = defineGame({ machine: ticTacToe.machine, rules: ticTacToe.rules, words: ticTacToe.words });
  const first = { name: "first", choose: ({ moves }) => moves[0] };
  const record = { ...(await playGame(own, { seats: [first, first] })).record, moves: ["b2", "a1"] };
  const marked = [];
  for await (const { move, better } of mistakesIn(own, record, criticFor(own, [first])))
    marked.push([move, better]);
  expect(marked).toEqual([[1, "a1"]]);
  expect(botsFor(own).map(({ name }) => name)).toEqual(["mcts", "random"]);
});

test("hold'em marks a hopeless call and a timid fold, but no close decision, and names the cards", async () => {
  const review = async (deal, answer) => {
    const settings = { seats: [scripted([answer]), scripted(["raise 200"])], options: { hands: 1, deal } };
    return (await reviewOf(holdem, settings)).mistakes;
  };
  expect(await review("7d 2c / Ks Kh", "call")).toMatchObject([
    {
      seat: 0,
      better: "fold",
      reason: expect.stringMatching(/^The hand was 7♦ 2♣\. About [23]\d% to win, but the pot asks for 50%/),
    },
  ]);
  expect(await review("Ad Ac / Ks Kh", "fold")).toMatchObject([{ seat: 0, better: "call" }]);
  for (const answer of ["call", "fold"]) expect(await review("9d 9c / Ks Kh", answer)).toEqual([]);
});

test("hold'em's critic finds few mistakes in shark's play, and many in a caller's", async () => {
  const { mistakes } = await reviewOf(holdem, {
    seats: [shark, caller],
    seed: "1",
    options: { hands: 40, stacks: 5000 },
  });
  const counts = [0, 1].map((seat) => mistakes.filter((mistake) => mistake.seat === seat).length);
  expect(counts[0]).toBeLessThanOrEqual(2);
  expect(counts[1]).toBeGreaterThan(5);
});
