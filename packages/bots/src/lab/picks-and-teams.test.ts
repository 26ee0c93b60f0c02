import { describe, expect, test } from "vitest";
import { matchsticks } from "../../../core/test/matchsticks.ts";
import { stakes } from "../../../core/test/stakes.ts";
import { arena, mctsWith, playGame, random, simulate } from "../index.ts";

const game = stakes();
const options = { sides: "pairs" };
const staking = (name, choose) => ({
  name,
  choose: ({ pick, moves }) => (pick ? `stake ${choose(pick.from).join(" ")}` : moves[0]),
});
const bold = staking("bold", (from) => [from[4], from[3]]);
const timid = staking("timid", (from) => from.slice(0, 2));
const searcher = mctsWith({ iterations: 1_500 });

describe("a pick", () => {
  test("is taken from a bot in any order, and a faulty one forfeits", async () => {
    const greedy = staking("greedy", (from) => [from[4], from[4]]);
    const { record } = await playGame(game, { seats: [bold, greedy, bold, bold] });
    expect(record).toMatchObject({
      moves: ["stake A4 A5"],
      forfeit: { seat: 1, why: expect.stringContaining("takes 2 of") },
    });
  });

  test("is made by random in all of its ten ways", async () => {
    const games = Array.from({ length: 80 }, (_, seed) =>
      playGame(game, { seats: Array(4).fill(random), seed: `${seed}` }),
    );
    expect(new Set((await Promise.all(games)).map(({ record }) => record.moves[0])).size).toBe(10);
  });

  test("is searched by mcts, which finds the best of them in every seat", async () => {
    const { record } = await playGame(game, { seats: Array(4).fill(searcher) });
    expect(record.moves).toEqual([..."ABCD"].map((letter) => `stake ${letter}4 ${letter}5`).concat("count"));
  });

  test("is proven by mcts where nothing is hidden", async () => {
    const rules = {
      waitingFor: undefined,
      view: ({ context }) => context,
      imagine: (view) => ({
        value: view.stakes.length < 4 ? "staking" : "shown",
        context: { ...view, stakes: [...view.stakes] },
      }),
    };
    const moves = ["stake A3 A5", "stake B1 B2", "stake C1 C2"];
    const { outcome } = await playGame(stakes({ rules }), { seats: Array(4).fill(searcher), moves });
    expect(outcome.winners).toEqual([3]);
  });
});

describe("teams", () => {
  test("a simulation counts wins by team, and calls none of them a draw", async () => {
    const report = await simulate(game, { options, seats: [bold, timid, bold, timid], games: 5 });
    expect(report).toMatchObject({
      wins: [5, 0, 5, 0],
      draws: 0,
      teams: [
        { seats: [0, 2], wins: 5 },
        { seats: [1, 3], wins: 0 },
      ],
    });
    expect(await simulate(game, { seats: [bold, timid, bold, timid], games: 5 })).toMatchObject({
      wins: [0, 0, 0, 0],
      draws: 5,
    });
  });

  test("the arena seats a bot with its own copy, wherever partners sit", async () => {
    const sideBySide = stakes({
      rules: {
        teams: () => [
          [0, 1],
          [2, 3],
        ],
        outcome: () => ({ winners: [0, 1], reason: "first" }),
      },
    });
    const { standings, shortestLosses } = await arena(sideBySide, { bots: [bold, timid], games: 4 });
    expect(standings).toMatchObject([
      { wins: 2, losses: 2 },
      { wins: 2, losses: 2 },
    ]);
    expect(shortestLosses.map(({ record }) => record.seats.join())).toEqual([
      "timid,timid,bold,bold",
      "bold,bold,timid,timid",
    ]);
  });

  test("a table that is all one team plays the game itself", async () => {
    const outcome = ({ context }) => ({
      winners: context.stakes[0].includes("A5") ? [0, 1, 2, 3] : [],
      reason: "tried",
    });
    const { standings } = await arena(stakes({ rules: { teams: () => [[0, 1, 2, 3]], outcome } }), {
      bots: [timid, bold],
      games: 3,
    });
    expect(standings).toMatchObject([
      { bot: "bold", wins: 3 },
      { bot: "timid", losses: 3 },
    ]);
  });

  test("mcts gives up a point to gain its partner five", async () => {
    const outcome = ({ context }) => {
      const payoffs = context.stakes[0].includes("A1") ? [-1, -2, 5, -2] : [0, 0, 0, 0];
      return { winners: [], reason: "paid", payoffs };
    };
    const firstMove = async (sides) =>
      (
        await playGame(stakes({ rules: { outcome } }), {
          options: { sides },
          seats: [searcher, bold, bold, bold],
        })
      ).record.moves[0];
    expect(await firstMove("pairs")).toContain("A1");
    expect(await firstMove("alone")).not.toContain("A1");
  });
});

test.each([
  ["rules.toMove must give null or a seat", { toMove: () => 7 }],
  ["rules.moves must give a list of text", { moves: () => undefined }],
  ["rules.outcome must give winners", { outcome: () => ({ winners: [2] }) }],
])("a simulation of a faulty game says: %s", async (message, rules) => {
  await expect(simulate(matchsticks({ rules }), { seats: [random, random], games: 1 })).rejects.toThrow(
    message,
  );
});
