import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { WebSocket } from "ws";
import { PARLOUR } from "../command.ts";
import type { Row } from "../measure.ts";
import { boardgameIoPair } from "../peers/boardgame-io-pair.ts";
import { post, startServer, type Pair, type ServerProcess } from "../server-process.ts";

const PEER = fileURLToPath(new URL("../peers/boardgame-io-server.js", import.meta.url));
const NO_LIMITS = ["tables", "moves", "requests", "connections"].flatMap((limit) => [
  `--max-${limit}`,
  "1000000",
]);
/** All nine squares, in an order that nobody wins. */
const DRAW = [0, 1, 2, 4, 3, 5, 7, 6, 8];
const TABLE = { game: "tic-tac-toe", seats: ["human", "human"] };
const GAMES = 100;
const ROUNDS = { warmUp: 12, measured: 20 };
const IDLE = { tables: 2500, movesPerSecond: 200, seconds: 20 };

interface Frame {
  readonly state?: { readonly at: number; readonly status: string };
  readonly problem?: unknown;
}

function moveFor(square: number): string {
  return `${"abc".charAt(square % 3)}${Math.floor(square / 3) + 1}`;
}

/** Its sockets are bare ones, so that thousands leave the machine to the server. */
async function parlourPair(origin: string): Promise<Pair> {
  const { id } = await post<{ id: string }>(`${origin}/api/tables`, TABLE);
  const sockets: WebSocket[] = [];
  let at = 0;
  const seen = (socket: WebSocket): Promise<boolean> =>
    new Promise((resolve) => {
      socket.removeAllListeners("message").on("message", (data: Buffer) => {
        const { state, problem } = JSON.parse(data.toString()) as Frame;
        assert.ok(!problem);
        if (state?.at === at) resolve(state.status === "over");
      });
    });
  for (const name of ["X", "O"]) {
    const { token } = await post<{ token: string }>(`${origin}/api/tables/${id}/seats`, { name });
    const socket = new WebSocket(`${origin}/api/tables/${id}/live`, ["parlour", `token.${token}`]);
    await seen(socket);
    sockets.push(socket);
  }
  return {
    async mark(square) {
      sockets[at % 2]?.send(JSON.stringify({ type: "move", move: moveFor(square), at, id: at++ }));
      return (await Promise.all(sockets.map(seen))).every(Boolean);
    },
    close() {
      for (const socket of sockets) socket.terminate();
    },
  };
}

/** `restart` kills the server, and starts another on the same database. */
async function withParlour<Result>(
  work: (server: ServerProcess, restart: () => Promise<ServerProcess>) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(join(tmpdir(), "parlour-bench-"));
  const words = [PARLOUR, "serve", "--port", "0", "--database", join(folder, "tables.db"), ...NO_LIMITS];
  let server = await startServer(words);
  try {
    return await work(server, async () => {
      await server.stop();
      return (server = await startServer(words));
    });
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

async function pairsAt(origin: string, count: number, pairAt = parlourPair): Promise<Pair[]> {
  const pairs: Pair[] = [];
  while (pairs.length < count)
    pairs.push(
      ...(await Promise.all(
        Array.from({ length: Math.min(50, count - pairs.length) }, () => pairAt(origin)),
      )),
    );
  return pairs;
}

/** Only the moves are timed, and not the sitting down. */
async function secondsOfRound(server: ServerProcess, pairAt: typeof parlourPair): Promise<number> {
  const pairs = await pairsAt(server.origin, GAMES, pairAt);
  const began = await server.cpuSeconds();
  await Promise.all(
    pairs.map(async (pair) => {
      for (const square of DRAW) assert.equal(await pair.mark(square), square === DRAW.at(-1));
    }),
  );
  const seconds = (await server.cpuSeconds()) - began;
  for (const pair of pairs) pair.close();
  return seconds;
}

export function durableMoves(): Promise<Row> {
  return withParlour(async (parlour) => {
    const other = await startServer([PEER]);
    const rounds: { ours: number; peer: number }[] = [];
    while (rounds.length < ROUNDS.warmUp + ROUNDS.measured)
      rounds.push({
        ours: await secondsOfRound(parlour, parlourPair),
        peer: await secondsOfRound(other, boardgameIoPair),
      });
    await other.stop();
    // A median would leave out the rounds that pay for collecting everyone's garbage.
    const rateOf = (server: "ours" | "peer"): number =>
      (ROUNDS.measured * GAMES * DRAW.length) /
      rounds.slice(ROUNDS.warmUp).reduce((seconds, round) => seconds + round[server], 0);
    const [ours, peer] = [rateOf("ours"), rateOf("peer")];
    return {
      benchmark: "serve",
      ours,
      peer,
      ratio: ours / peer,
      unit: "moves/s",
      beside: "boardgame.io, in memory",
    };
  });
}

/** Moves set off on time whether or not earlier ones are answered, so that a stall shows in every move that it delays. */
function underLightLoad(share: number): Promise<{ megabytes: number; p99: number }> {
  return withParlour(async (server) => {
    const pairs = await pairsAt(server.origin, share * IDLE.tables);
    const [began, perSecond] = [performance.now(), share * IDLE.movesPerSecond];
    const waits: Promise<number>[] = [];
    for (let move = 0; move < perSecond * IDLE.seconds; move++) {
      await sleep(Math.max(0, began + (1000 * move) / perSecond - performance.now()));
      const [sent, pair] = [performance.now(), pairs[move % pairs.length]];
      assert.ok(pair);
      waits.push(pair.mark(DRAW[Math.floor(move / pairs.length)] ?? 0).then(() => performance.now() - sent));
    }
    const sorted = (await Promise.all(waits)).sort((one, other) => one - other);
    const megabytes = await server.peakMegabytes();
    for (const pair of pairs) pair.close();
    return { megabytes, p99: sorted[Math.floor(0.99 * sorted.length)] ?? NaN };
  });
}

/** Its ratio is the growth in memory. */
export async function idleSockets(): Promise<Row> {
  const [tenth, whole] = [await underLightLoad(0.1), await underLightLoad(1)];
  return {
    benchmark: "serve-idle",
    ours: whole.megabytes,
    peer: tenth.megabytes,
    ratio: whole.megabytes / tenth.megabytes,
    unit: "MB",
    beside: `a tenth of the load. 99% of moves take under ${whole.p99.toFixed(1)} ms, and ${tenth.p99.toFixed(1)} ms`,
  };
}

/** The server's CPU time, in milliseconds, to play drawn games at one table, and to read that table after a restart. */
export function longMatch(games: number): Promise<{ playing: number; reopening: number }> {
  return withParlour(async (server, restart) => {
    const { id } = await post<{ id: string }>(`${server.origin}/api/tables`, TABLE);
    const table = `${server.origin}/api/tables/${id}`;
    const tokens: string[] = [];
    for (const name of ["X", "O"])
      tokens.push((await post<{ token: string }>(`${table}/seats`, { name })).token);

    const began = await server.cpuSeconds();
    for (let game = 0, at = 0; game < games; game++, at++) {
      for (const [turn, square] of DRAW.entries())
        await post(`${table}/moves`, { move: moveFor(square), at: at++ }, tokens[turn % 2]);
      for (const token of tokens) await post(`${table}/rematch`, { at }, token);
    }
    const playing = 1000 * ((await server.cpuSeconds()) - began);

    const next = await restart();
    const restarted = await next.cpuSeconds();
    const state = (await (await fetch(`${next.origin}/api/tables/${id}`)).json()) as { scores: number[] };
    assert.deepEqual(state.scores, [games, games]);
    return { playing, reopening: 1000 * ((await next.cpuSeconds()) - restarted) };
  });
}
