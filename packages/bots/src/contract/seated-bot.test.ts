import { exploration, replay, Session, ticTacToe, war } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { mcts, playGame, random, scripted, simulate } from "../index.ts";
import { SeatedBot } from "./seated-bot.ts";

const forfeitOf = async (choose) =>
  (await playGame(ticTacToe, { seats: [random, { name: "bad", choose }] })).record.forfeit;

describe("a bad bot forfeits, with the reason", () => {
  test.each([
    ["throws", () => JSON.parse("{"), /threw an error: .*JSON/],
    ["rejects", () => Promise.reject(new Error("later")), /threw an error: later/],
    ["throws something that can't be printed", () => Promise.reject(Object.create(null)), /threw an error/],
    ["answers nonsense", () => 42, /answered 42, which is not a legal move/],
    ["answers nothing", () => undefined, /answered undefined/],
    ["makes a move legal in its own list", ({ moves }) => moves.push("z9") && "z9", /answered "z9"/],
    ["changes its view", ({ view }) => view.board.fill(null), /tried to change its view/],
  ])("it %s", async (_, choose, why) => {
    expect(await forfeitOf(choose)).toEqual({ seat: 1, why: expect.stringMatching(why) });
  });

  test("and the record replays to the same outcome", async () => {
    const { record, outcome } = await playGame(ticTacToe, {
      seats: [{ name: "bad", choose: () => "" }, random],
    });
    expect(outcome).toEqual({ winners: [1], reason: "forfeit" });
    expect(replay(ticTacToe, record).outcome).toEqual(outcome);
  });
});

describe("a script that goes wrong fails the test", () => {
  test("by running out", async () => {
    const game = playGame(ticTacToe, { seats: [scripted(["a1"]), scripted(["a2"])] });
    await expect(game).rejects.toThrow(/script for seat 0 ran out after 1 move/);
  });

  test("by resigning a game that has no such move", async () => {
    await expect(playGame(ticTacToe, { seats: [scripted(["resign"]), random] })).rejects.toThrow(/not legal/);
    expect((await playGame(exploration, { seats: [scripted(["resign"])] })).outcome.reason).toBe("resigned");
  });

  test("by an illegal move", async () => {
    const games = simulate(ticTacToe, { seats: [scripted(["a1"]), scripted(["a1"])] });
    await expect(games).rejects.toThrow(/script for seat 1 has "a1" as move 1, which is not legal/);
  });
});

test("create() is called once for each game and seat, and only where there is a decision", async () => {
  let created = 0;
  const counter = { name: "counter", create: () => (created++, random) };
  await simulate(ticTacToe, { seats: [counter, counter], games: 3 });
  await simulate(war, { seats: [counter, counter], games: 3 });
  expect(created).toBe(6);
});

test("an asynchronous bot plays the same game as its synchronous twin", async () => {
  const slow = { name: "random", choose: (turn) => Promise.resolve(random.choose(turn)) };
  expect(await playGame(ticTacToe, { seats: [slow, slow] })).toEqual(
    await playGame(ticTacToe, { seats: [random, random] }),
  );
});

test("a session's bots play what playGame's do, breathing or not", async () => {
  const { record } = await playGame(ticTacToe, { seats: [mcts, random], seed: "same" });
  const session = new Session(ticTacToe, { seats: record.seats, seed: "same" });
  let breaths = 0;
  const breathe = () => Promise.resolve(void breaths++);
  const bots = [mcts, random].map((bot, seat) => new SeatedBot(session.game, bot, seat, "same", breathe));
  while (!session.outcome) session.play(await bots[session.toMove].decide(session, session.moveCount));
  expect(session.record).toEqual(record);
  expect(breaths).toBeGreaterThan(5);
});

describe("two games that differ only in their secrets look the same to a strategy", () => {
  /** All that a bot can learn on its first turn, by playing out what it imagines. */
  async function seenIn(game, options) {
    const seen = [];
    const spy = {
      name: "spy",
      choose({ imagine, random: own, ...turn }) {
        seen.push(turn, own.float());
        for (let line = 0; line < 5; line++) {
          let position = imagine();
          for (let move = 0; move < 30 && !position.outcome; move++) {
            position = position.play(own.pick(position.moves));
            seen.push(position.view(turn.seat), position.outcome);
          }
        }
        return turn.moves[0];
      },
    };
    const seats = Array(game.rules.seats(game.rules.options.resolve(options))).fill(spy);
    await playGame(game, { seats, options, maxMoves: 1 });
    expect(seen.length).toBeGreaterThan(10);
    return seen;
  }

  test("in Exploration", async () => {
    const seen = await seenIn(exploration, { map: [". * .", "o2 . #1"] });
    expect(await seenIn(exploration, { map: ["* . o4", "#3 . ."] })).toEqual(seen);
    expect(await seenIn(exploration, { map: ["* * o4", "#3 . ."] })).not.toEqual(seen);
  });

  test("in War", async () => {
    const seen = await seenIn(war, {
      pickup: "choose",
      deal: [
        ["As", "Kd", "9c"],
        ["2c", "3c", "4h"],
      ],
    });
    expect(
      await seenIn(war, {
        pickup: "choose",
        deal: [
          ["As", "4h", "3c"],
          ["2c", "9c", "Kd"],
        ],
      }),
    ).toEqual(seen);
  });
});
