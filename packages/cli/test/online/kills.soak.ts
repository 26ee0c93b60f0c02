import { setTimeout as sleep } from "node:timers/promises";
import { Random } from "@parlour/core";
import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../../../server/test/postgres.ts";
import { serve } from "./server-process.ts";

const NO_LIMITS = ["tables", "moves", "requests"].flatMap((limit) => [`--max-${limit}`, "1000000"]);
const TABLES = 8;

/** Plays tic-tac-toe as fast as the server answers, at one table after another, and notes all that is acknowledged. */
class Player {
  games = [];
  #random;

  constructor(seed) {
    this.#random = Random.seeded(seed);
  }

  /** Ends when a request fails to get an answer. */
  async playOn(server, onMove) {
    try {
      for (;;) await this.#playGame(server, onMove);
    } catch (error) {
      if (!(error instanceof TypeError && error.cause)) throw error;
    }
  }

  async #playGame(server, onMove) {
    if (this.games.at(-1)?.isOver !== false)
      this.games.push({ table: await server.begin(), moves: [], isOver: false });
    const game = this.games.at(-1);
    const table = server.same(game.table);
    const { at } = await table.state();
    expect([game.moves.length, game.moves.length + 1]).toContain(at);
    while (!game.isOver) {
      // A move that got no answer is sent again, whether or not it was stored.
      game.unanswered ??= this.#random.shuffle(SQUARES.filter((square) => !game.moves.includes(square)))[0];
      const answer = await table.move(game.moves.length % 2, game.unanswered, game.moves.length);
      expect(answer.status, answer.text).toBe(200);
      game.moves.push(game.unanswered);
      Object.assign(game, { unanswered: undefined, isOver: answer.data.status === "over" });
      onMove();
    }
  }
}

const SQUARES = [..."abc"].flatMap((column) => [1, 2, 3].map((row) => column + row));

async function survive(kills, flags) {
  const random = Random.seeded("kills");
  const players = Array.from({ length: TABLES }, (_, index) => new Player(String(index)));
  let server = await serve(flags);
  for (let kill = 0; kill < kills; kill++) {
    let playing;
    await new Promise((isUnderLoad, fail) => {
      playing = Promise.all(players.map((player) => player.playOn(server, isUnderLoad)));
      playing.catch(fail);
    });
    await sleep(20 + random.int(300));
    await server.kill();
    await playing;
    server = await serve(flags, { home: server.home });
  }

  const games = players.flatMap((player) => player.games);
  for (const { table, moves, isOver } of games) {
    if (isOver) expect(await server.same(table).records(0)).toMatchObject([{ moves }]);
    else expect((await server.same(table).state(0)).at).toBeGreaterThanOrEqual(moves.length);
  }
  const acknowledged = games.flatMap(({ moves }) => moves).length;
  expect(acknowledged).toBeGreaterThan(kills);
  console.log(`${kills} kills lost none of ${acknowledged} acknowledged moves.`);
}

// Starting a server is most of the time, so two halves run side by side, each with its own database.
test("200 kills under load lose no acknowledged move", () =>
  Promise.all([survive(100, NO_LIMITS), survive(100, NO_LIMITS)]));

test("nor do 20 on PostgreSQL", async () => {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  await survive(20, [...NO_LIMITS, "--database", postgres.address]);
});
