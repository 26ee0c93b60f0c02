import assert from "node:assert/strict";
import { mctsWith, playGame, random as randomBot } from "@parlour/bots";
import { Random, ticTacToe } from "@parlour/core";
import { race, type Row } from "../measure.ts";
import { EMPTY_BOARD, freeCells, mark, mctsBot } from "../peers/boardgame-io.ts";

const ITERATIONS = 1_000;

interface Totals {
  moves: number;
  winsOfX: number;
}

function ourGames(games: number, random: Random): Totals {
  const totals = { moves: 0, winsOfX: 0 };
  for (let left = games; left > 0; left--) {
    const game = ticTacToe.start();
    for (let { moves } = game; moves.length > 0; { moves } = game) {
      game.play(random.pick(moves));
      totals.moves++;
    }
    if (game.outcome?.winners[0] === 0) totals.winsOfX++;
  }
  return totals;
}

function theirGames(games: number, random: Random): Totals {
  const totals = { moves: 0, winsOfX: 0 };
  for (let left = games; left > 0; left--) {
    let state = EMPTY_BOARD;
    for (; !state.ctx.gameover; totals.moves++) state = mark(state, random.pick(freeCells(state.G)));
    if (state.ctx.gameover.winner === "0") totals.winsOfX++;
  }
  return totals;
}

export function randomMoves(): Promise<Row> {
  assert.deepEqual(ourGames(300, Random.seeded("check")), theirGames(300, Random.seeded("check")));
  const random = Random.seeded("bench");
  return race("ttt-moves", "moves/s", () => ourGames(5_000, random).moves, {
    "boardgame.io's reducer": () => theirGames(20, random).moves,
  });
}

/** Ours stops early once it has proved the result, which from the empty board takes many times this effort. */
export function searches(): Promise<Row> {
  const seats = [mctsWith({ iterations: ITERATIONS }), randomBot];
  const theirs = mctsBot(ITERATIONS);
  let seed = 0;
  const ours = async (): Promise<number> => {
    const { record } = await playGame(ticTacToe, { seats, maxMoves: 1, seed: String(seed++) });
    assert.equal(record.moves.length, 1);
    return ITERATIONS;
  };
  return race("mcts", "iterations/s", ours, {
    "boardgame.io's MCTS bot": async () => (await theirs.play(EMPTY_BOARD, "0")).metadata.visits,
  });
}
