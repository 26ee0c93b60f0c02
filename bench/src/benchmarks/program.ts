import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { arena, random, type ArenaReport, type Turn } from "@parlour/bots";
import { ticTacToe, type Square, type TicTacToe } from "@parlour/core";
import { node, PARLOUR, type Ran } from "../command.ts";
import { median, type Row } from "../measure.ts";

// This is about waiting for another process, so it goes by the clock on the wall.

const PROGRAM = fileURLToPath(new URL("../../src/peers/first-move.py", import.meta.url));
const GAMES = 20_000;
const ROUNDS = 5;
const SEED = "bench";

/** The turns that the program will be sent, and the arena's report, from its twin in JavaScript. */
async function rehearse(): Promise<{ turns: object[]; report: ArenaReport }> {
  const turns: object[] = [];
  const choose = ({ view, moves }: Turn<TicTacToe>): Square => {
    turns.push({ type: "turn", view, moves });
    return moves[0] ?? assert.fail();
  };
  const report = await arena(ticTacToe, {
    bots: [{ name: "first", choose }, random],
    games: GAMES,
    seed: SEED,
  });
  return { turns, report };
}

/** Less a run of two games, which is all start-up. */
function secondsInTheArena(expected: ArenaReport): number {
  const play = (games: number): Ran =>
    node([
      PARLOUR,
      "arena",
      "tic-tac-toe",
      `--bots=${PROGRAM},random`,
      `--games=${games}`,
      `--seed=${SEED}`,
      "--jobs=1",
      "--json",
    ]);
  const { seconds, stdout } = play(GAMES);
  const results = ({ standings }: ArenaReport): unknown =>
    standings.map(({ bot, wins, draws, losses, forfeits }) => ({ bot, wins, draws, losses, forfeits }));
  assert.deepEqual(results(JSON.parse(stdout) as ArenaReport), results(expected));
  return seconds - play(2).seconds;
}

async function secondsInABareLoop(turns: readonly object[]): Promise<number> {
  const { stdin, stdout } = spawn("python3", [PROGRAM]);
  const lines = createInterface(stdout);
  await once(lines, "line");
  const began = performance.now();
  let sent = 0;
  const ask = (): void => {
    if (sent < turns.length) stdin.write(`${JSON.stringify(turns[sent++])}\n`);
    else lines.close();
  };
  lines.on("line", (line) => {
    JSON.parse(line);
    ask();
  });
  ask();
  await once(lines, "close");
  stdin.end();
  return (performance.now() - began) / 1000;
}

export async function programMoves(): Promise<Row> {
  const { turns, report } = await rehearse();
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++)
    rounds.push({ inArena: secondsInTheArena(report), bare: await secondsInABareLoop(turns) });
  const ours = turns.length / median(rounds.map(({ inArena }) => inArena));
  const peer = turns.length / median(rounds.map(({ bare }) => bare));
  return { benchmark: "program-bot", ours, peer, ratio: ours / peer, unit: "moves/s", beside: "a bare loop" };
}
