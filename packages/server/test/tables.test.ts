import { perfect } from "@parlour/bots";
import { replay, ticTacToe } from "@parlour/core";
import { expect, test, vi } from "vitest";
import { PAIR, playAll, statuses, X_WINS } from "./caller.ts";
import { serve } from "./servers.ts";

const HOLDEM = { game: "holdem", options: { players: 3 }, seats: ["human", "human", "human"] };

test("a table waits for its people, is played, and gives its record", async () => {
  const table = await (await serve()).open();
  await table.sit("  Ada ");
  expect(await table.state(0)).toMatchObject({
    status: "waiting",
    seat: 0,
    seats: [{ name: "Ada", isTaken: true }, { isTaken: false }],
  });
  expect((await table.move(0, "a1", 0)).status).toBe(409);
  await table.sit("<b>Bo</b>");
  expect(await table.records(0)).toEqual([]);
  await playAll(table, X_WINS);
  expect(await table.state()).toMatchObject({ status: "over", at: 5, seat: null, scores: [1, 0] });
  const [record] = await table.records(1);
  expect(record).toMatchObject({
    names: ["Ada", "<b>Bo</b>"],
    seed: expect.stringMatching(/^[0-9a-f]{32}$/),
  });
  expect(replay(ticTacToe, record).outcome.winners).toEqual([0]);
});

test("a seat that is asked for with a token of one's own is taken once, however often it is asked for", async () => {
  const server = await serve();
  const table = await server.open();
  const sit = (token) => server.call(`${table.path}/seats`, { body: { name: "Ada", token } });
  const token = crypto.randomUUID();
  const taken = { status: 201, data: { seat: 0, token } };
  expect(await Promise.all([sit(token), sit(token)])).toMatchObject([taken, taken]);
  expect(await sit("guessable")).toMatchObject({
    status: 400,
    data: { message: expect.stringMatching(/^token: .*32/) },
  });
  expect((await table.sit("Bo")).data.seat).toBe(1);
  expect(await sit(token)).toMatchObject(taken);
});

test("a wrong move is refused for its own reason, and changes nothing", async () => {
  const table = await (await serve()).begin();
  table.tokens[3] = "wrong";
  const before = await table.state(0);
  for (const [seat, move, at, status, code] of [
    [2, "a1", 0, 401, "no-seat"],
    [3, "a1", 0, 401, "no-seat"],
    [1, "a1", 0, 403, "not-your-turn"],
    [0, "a1", 1, 409, "stale"],
    [0, "z9", 0, 422, "unknown-move"],
    [0, "a1", "0", 400, "bad-request"],
    [0, "a".repeat(17_000), 0, 413, "too-big"],
  ]) {
    expect(await table.move(seat, move, at)).toMatchObject({ status, data: { code } });
  }
  expect(await table.state(0)).toEqual(before);
  expect(await table.state(3)).toMatchObject({ code: "no-seat" });
});

test("a wrong table is refused with its cause", async () => {
  const server = await serve();
  for (const [change, cause] of [
    [{ game: "chess" }, /no game "chess"/],
    [{ seed: "1" }, /seed: there is no such field/],
    [{ options: { seed: "1" } }, /no option "seed"/],
    [{ options: [] }, /options/],
    [{ seats: undefined }, /seats: it is missing/],
    [{ seats: ["human"] }, /has 2 seats/],
    [{ seats: ["human", "./bot.mjs"] }, /no bot/],
    [{ seats: ["random", "random"] }, /at least one "human"/],
    [{ turnSeconds: 0 }, /turnSeconds/],
    [{ game: "war", options: { deal: "As / 2c" } }, /deal: .* secrets/],
    [{ game: "holdem", options: { board: "As Ks Qs" } }, /board: .* secrets/],
    [{ game: "exploration", options: { map: ["S.E"] }, seats: ["human"] }, /map: .* secrets/],
  ]) {
    const answer = await server.call("/api/tables", { body: { ...PAIR, ...change } });
    expect(answer).toMatchObject({ status: 400, data: { message: expect.stringMatching(cause) } });
  }
  for (const id of ["0".repeat(32), "%00"]) expect((await server.call(`/api/tables/${id}`)).status).toBe(404);
});

test("a name must be short, plain text", async () => {
  const table = await (await serve()).open();
  for (const name of [" ", "a".repeat(41), "a\u001b[2J", "\ud800", 7])
    expect((await table.sit(name)).status).toBe(400);
  for (const name of ["😀".repeat(40), "'); drop table tables; --"]) {
    const { seat } = (await table.sit(name)).data;
    expect((await table.state()).seats[seat].name).toBe(name);
  }
});

test("a move is played once, and a seat is taken once", async () => {
  const table = await (await serve()).open();
  expect(await statuses([..."ABCD"].map(table.sit))).toEqual([201, 201, 409, 409]);
  expect(await statuses([1, 2, 3].map(() => table.move(0, "b2", 0)))).toEqual([200, 200, 200]);
  expect(await statuses(["a1", "a2", "a3"].map((move) => table.move(1, move, 1)))).toEqual([200, 409, 409]);
  expect(await table.move(0, "b2", 0)).toMatchObject({ status: 200, data: { at: 2 } });
  expect((await table.move(1, "b2", 0)).status).toBe(409);
});

test("a rematch waits for everyone, keeps the score, and has a seed of its own", async () => {
  const server = await serve();
  const table = await server.begin();
  expect((await table.rematch(0, 0)).status).toBe(409);
  await playAll(table, X_WINS);
  for (const time of [1, 2])
    expect((await table.rematch(0, 5)).data, time).toMatchObject({
      at: 5,
      seats: [{ wantsRematch: true }, {}],
    });
  for (const time of [1, 2])
    expect((await table.rematch(1, 5)).data, time).toMatchObject({ status: "playing", at: 6, gameNumber: 2 });
  await playAll(table, X_WINS, 6);
  const [state, records] = [await table.state(0), await table.records(0)];
  expect(state.scores).toEqual([2, 0]);
  expect(records.map(({ seed }) => seed.length)).toEqual([32, 32]);
  expect(records[0].seed).not.toBe(records[1].seed);
  expect(await (await server.restart()).same(table).state(0)).toEqual(state);
});

test("leaving frees a seat, forfeits a game in play, and lets a newcomer begin afresh", async () => {
  const server = await serve();
  const table = await server.open();
  await table.sit("Early");
  await table.leave(0);
  expect(await table.state(0)).toMatchObject({ code: "no-seat" });
  for (const name of ["Ada", "Bo"]) await table.sit(name);
  expect((await table.leave(1)).data).toMatchObject({
    seat: null,
    outcome: { winners: [0], reason: "forfeit" },
  });
  await table.sit("Cy");
  await table.rematch(0, 1);
  const state = await table.state(1);
  expect(state).toMatchObject({
    status: "playing",
    at: 2,
    scores: [0, 0],
    seats: [{ name: "Ada" }, { name: "Cy" }],
  });
  expect(await table.records(0)).toMatchObject([{ forfeit: { seat: 1 } }]);
  expect(await (await server.restart()).same(table).state(1)).toEqual(state);
});

test("hold'em goes on without someone who leaves, and nobody may take over their cards", async () => {
  const table = await (await serve()).begin(HOLDEM);
  const { toMove } = (await table.move(0, "deal", 0)).data;
  expect((await table.leave(toMove)).data).toMatchObject({
    status: "playing",
    view: { folded: [false, false, true] },
  });
  expect((await table.sit("Nosy")).data.seat).toBe(toMove);
  expect((await table.state(toMove)).view.hole).toEqual([null, null, null]);
});

test("a late seat forfeits, though the server that began its turn has gone", async () => {
  const server = await serve();
  const table = await server.begin({ ...PAIR, turnSeconds: 1 });
  const again = (await server.restart()).same(table);
  await expect
    .poll(again.state)
    .toMatchObject({ outcome: { winners: [1], reason: "forfeit" }, deadline: null });
});

test("in hold'em the table deals, and a late seat folds and sits out until it comes back", async () => {
  const server = await serve({ pauseBetweenRounds: 0 });
  const table = await server.begin({ ...PAIR, game: "holdem", turnSeconds: 1 });
  await expect.poll(table.state).toMatchObject({
    lastMove: { move: "fold" },
    seats: [{ isSittingOut: false }, { isSittingOut: true }],
    dealsAt: null,
  });
  await table.ask(1, "PATCH", "/seats/mine", { sittingOut: false });
  await expect.poll(table.state).toMatchObject({ view: { hand: 2 } });
});

test("a bot's turn outlives its server, with nobody asking after the table", async () => {
  const server = await serve({
    botNamed: () => ({ name: "stuck", choose: () => new Promise(() => undefined) }),
  });
  const table = await server.begin({ ...PAIR, seats: ["human", "perfect"] });
  await table.move(0, "a1", 0);
  const choose = vi.fn(perfect.choose);
  const again = await server.restart({ botNamed: () => ({ name: "perfect", choose }) });
  await expect.poll(() => choose).toHaveBeenCalled();
  await expect.poll(again.same(table).state).toMatchObject({ lastMove: { move: "b2" } });
});

test("a bot that thinks for ever holds up nobody, and its late answer is dropped", async () => {
  let answer;
  const botNamed = () => ({ name: "slow", choose: () => new Promise((resolve) => (answer = resolve)) });
  const server = await serve({ botNamed });
  const table = await server.begin({ ...PAIR, seats: ["mcts", "human"] });
  await expect.poll(() => answer).toBeDefined();
  expect((await table.leave(1)).data).toMatchObject({ status: "over", at: 1 });
  answer("a1");
  expect(await table.state()).toMatchObject({ at: 1, moveCount: 0 });
  expect(server.reports).toEqual([]);
});
