import { dice, games, Random, replay } from "@parlour/core";
import * as v from "valibot";
import { expect, onTestFinished, test, vi } from "vitest";
import { STATE } from "../src/api/schemas.ts";
import { PAIR } from "./caller.ts";
import { serve } from "./servers.ts";

test("a socket pushes the states that a request gives, takes moves, and shows who is present", async () => {
  const table = await (await serve()).begin();
  const [x, spectator] = [await table.watch(0), await table.watch()];
  expect(await x.send({ type: "move", move: "b2", at: 0 })).toBeNull();
  expect(await x.send({ type: "move", move: "b2", at: 0 })).toBeNull();
  expect(await x.send({ type: "move", move: "a1", at: 1 })).toMatchObject({ code: "not-your-turn" });
  expect(await spectator.send({ type: "move", move: "a1", at: 1 })).toMatchObject({ code: "no-seat" });
  expect(x.states.map(({ at }) => at)).toEqual([0, 1]);
  expect(x.latest()).toEqual(await table.state(0));
  expect(spectator.latest()).toMatchObject({
    at: 1,
    moves: [],
    seats: [{ present: true }, { present: false }],
  });
  x.socket.close();
  await expect.poll(() => spectator.latest().seats[0].present).toBe(false);
});

test("a socket with a wrong token, or at no table, is told why and closed", async () => {
  const server = await serve();
  const { id } = await server.begin();
  expect(await (await server.same({ id, tokens: ["wrong"] }).watch(0)).closed).toBe(4401);
  for (const id of ["0".repeat(32), "x"]) expect(await (await server.same({ id }).watch()).closed).toBe(4404);
});

const SHORT = {
  dice: { counter: 3 },
  war: { maxBattles: 25 },
  holdem: { players: 3, hands: 4 },
  hearts: { hands: 2 },
};

test.each(games)("in $id, the wire carries only what each seat may see", async (game) => {
  const options = SHORT[game.id] ?? {};
  const seats = Array(game.rules.seats(game.rules.options.resolve(options))).fill("human");
  // The test needs the whole record, which hold'em gives to nobody.
  const withOpenRecord = { ...game, rules: { ...game.rules, recordsFor: undefined, openRecord: true } };
  const served = game.rules.recordsFor ? withOpenRecord : game;
  const table = await (await serve({ games: [served] })).begin({ game: game.id, options, seats });
  const viewers = [...seats.keys(), null];
  const sockets = await Promise.all(viewers.map((seat) => table.watch(seat)));
  const answers = viewers.map(() => []);
  const random = Random.seeded(game.id);
  for (let state = await table.state(); state.status === "playing"; state = await table.state()) {
    const seat = state.toMove ?? 0;
    const { moves } = await table.state(seat);
    const move = state.at > 150 && game.id === "exploration" ? "resign" : moves[random.int(moves.length)];
    expect(await table.records(seat)).toEqual([]);
    answers[seat].push((await table.move(seat, move, state.at)).text);
  }

  const [record] = await table.records(0);
  await expect.poll(() => sockets.every((socket) => socket.latest().status === "over")).toBe(true);
  for (const [index, seat] of viewers.entries()) {
    const wire = [...sockets[index].texts, ...answers[index]].join("\n");
    for (const secret of [record.seed, ...table.tokens, '"seed"', '"guard"'])
      expect(wire).not.toContain(secret);
    const session = replay(game, { ...record, moves: [] });
    const states = [...sockets[index].states, ...answers[index].map((text) => JSON.parse(text))];
    for (const state of states.sort((one, other) => one.at - other.at)) {
      while (session.moveCount < state.at) session.play(record.moves[session.moveCount]);
      const seen = session.happeningsFor(seat);
      expect(v.is(STATE, state)).toBe(true);
      expect([state.view, state.opening, state.lastMove?.happenings ?? []]).toEqual([
        session.view(seat),
        seen.opening,
        seen.lastMove,
      ]);
      if (game.id !== "holdem" || state.toMove === null) continue;
      const theirs = viewers.filter((other) => other !== seat && other !== null);
      for (const card of theirs.flatMap((other) => session.view(other).hole[other] ?? []))
        expect(JSON.stringify(state)).not.toContain(`"${card}"`);
    }
  }
});

test("a socket that stops answering pings is dropped", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const table = await (await serve()).begin();
  const [silent, alive] = [await table.watch(0, { autoPong: false }), await table.watch(1)];
  vi.advanceTimersByTime(15_000);
  // The first reply follows the ping, and the second follows the pong.
  for (const id of [1, 2]) await alive.send({ type: "ping", id });
  vi.advanceTimersByTime(15_000);
  expect(await silent.closed).toBe(1006);
  expect(await alive.send({ type: "ping" })).toBeNull();
});

test("a reader that doesn't keep up is dropped, and the table plays on", async () => {
  const wordy = { ...dice, rules: { ...dice.rules, view: () => ({ padding: "x".repeat(1_000_000) }) } };
  const table = await (
    await serve({ games: [wordy] })
  ).begin({ ...PAIR, game: "dice", options: { counter: 100 } });
  const slow = await table.watch(0);
  slow.socket.pause();
  let state = await table.state();
  while (state.seats[0].present && state.status === "playing")
    state = (await table.move(1, "roll", state.at)).data;
  expect(state).toMatchObject({ status: "playing", seats: [{ present: false }, {}] });
});

test("closing finishes the moves in flight, and tells the sockets", async () => {
  const server = await serve();
  const tables = await Promise.all(Array.from({ length: 20 }, () => server.begin()));
  const sockets = await Promise.all(tables.map((table) => table.watch(0)));
  const replies = sockets.map((socket) => socket.send({ type: "move", move: "b2", at: 0 }));
  await replies[0];
  const again = await server.restart();
  expect(await Promise.all(replies)).toEqual(tables.map(() => null));
  expect(await sockets[0].closed).toBe(1001);
  for (const table of tables) expect((await again.same(table).state()).at).toBe(1);
});
