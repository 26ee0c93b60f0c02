import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { PAIR, playAll, X_WINS } from "./caller.ts";
import { startPostgres } from "./postgres.ts";
import { POSTGRES, serve, serveWithSql, travel } from "./servers.ts";

const [STOP_WRITES, ALLOW_WRITES] = POSTGRES
  ? [
      "alter table entries add constraint no_room check (false) not valid",
      "alter table entries drop constraint no_room",
    ]
  : ["pragma query_only = 1", "pragma query_only = 0"];
const TEN_MINUTES = 600_000;

test("a winning move that the database couldn't take in time still wins", async () => {
  const [server, run] = await serveWithSql();
  const table = await server.begin({ ...PAIR, turnSeconds: 3 });
  await playAll(table, X_WINS.slice(0, 4));
  const { deadline } = await table.state();
  await run(STOP_WRITES);
  expect((await table.move(0, "c1", 4)).status).toBe(503);
  await expect.poll(Date.now).toBeGreaterThan(deadline + 1000);
  const allowedAt = Date.now();
  await run(ALLOW_WRITES);
  await expect.poll(async () => (await table.state()).deadline).toBeGreaterThanOrEqual(allowedAt + 3000);
  expect((await table.move(0, "c1", 4)).data.outcome).toMatchObject({ winners: [0], reason: "line" });
  expect(server.logged).toContain("The database takes moves again. Every turn with a clock begins anew.");
});

test("the turn begins anew from the end of an outage, at every table, and those who watch are told", async () => {
  const [server, run] = await serveWithSql();
  const timed = { ...PAIR, turnSeconds: 600 };
  const [tried, other] = [await server.begin(timed), await server.begin(timed)];
  const subscriber = await other.watch(0);
  // This is answered after the socket's arrival has been stored.
  await other.state(0);
  await run(STOP_WRITES);
  expect((await tried.move(0, "a1", 0)).status).toBe(503);
  await sleep(1000);
  const allowedAt = Date.now();
  await run(ALLOW_WRITES);
  await expect.poll(() => subscriber.latest().deadline).toBeGreaterThanOrEqual(allowedAt + TEN_MINUTES);
  expect(subscriber.latest()).toMatchObject({ at: 0, status: "playing" });
});

test("a turn begins anew when the server was down for longer than it", async () => {
  const server = await serve();
  const table = await server.begin({ ...PAIR, turnSeconds: 600 });
  await server.close();
  travel(2 * TEN_MINUTES);
  const startedAt = Date.now();
  const again = (await server.restart()).same(table);
  expect((await again.state()).deadline).toBeGreaterThanOrEqual(startedAt + TEN_MINUTES);
  expect((await again.move(0, "a1", 0)).status).toBe(200);
});

test("and when its machine was asleep", async () => {
  const table = await (await serve()).begin({ ...PAIR, turnSeconds: 600 });
  const subscriber = await table.watch(0);
  travel(2 * TEN_MINUTES);
  const wokeAt = Date.now();
  await expect.poll(() => subscriber.latest().deadline).toBeGreaterThanOrEqual(wokeAt + TEN_MINUTES);
  expect((await table.move(0, "a1", 0)).status).toBe(200);
});

test("a seat that lets its new turn run out forfeits", async () => {
  const [server, run] = await serveWithSql();
  const table = await server.begin({ ...PAIR, turnSeconds: 2 });
  await run(STOP_WRITES);
  expect((await table.move(0, "a1", 0)).status).toBe(503);
  await run(ALLOW_WRITES);
  await expect.poll(table.state).toMatchObject({ outcome: { winners: [1], reason: "forfeit" } });
});

test("/healthz fails on a database that only answers reads, though no move has been tried", async () => {
  const [server, run] = await serveWithSql();
  await run(STOP_WRITES);
  await expect
    .poll(() => server.call("/healthz"))
    .toMatchObject({ status: 503, data: { code: "unavailable" } });
});

test.skipIf(POSTGRES)(
  "the log has the cause of a failure after which SQLite rolled back by itself",
  async () => {
    const [server, run] = await serveWithSql();
    const table = await server.begin({ ...PAIR, turnSeconds: 600 });
    await run("create trigger no_room before insert on entries begin select raise(rollback, 'No room'); end");
    expect((await table.move(0, "a1", 0)).status).toBe(503);
    expect(server.reports[0].message).toBe("The database failed: No room");
  },
);

test.skipIf(!POSTGRES)(
  "nobody is late for a PostgreSQL that was down, at either of two servers",
  async () => {
    const postgres = await startPostgres();
    onTestFinished(postgres.remove);
    const servers = [
      await serve({ database: postgres.address }),
      await serve({ database: postgres.address }),
    ];
    const table = await servers[0].begin({ ...PAIR, turnSeconds: 5 });
    const { deadline } = await servers[1].same(table).state();
    await postgres.crash();
    expect((await table.move(0, "a1", 0)).status).toBe(503);
    await expect.poll(Date.now).toBeGreaterThan(deadline + 1000);
    const startedAt = Date.now();
    await postgres.start();
    for (const server of servers)
      await expect
        .poll(async () => (await server.same(table).state()).deadline)
        .toBeGreaterThan(startedAt + 5000);
    expect((await table.move(0, "a1", 0)).status).toBe(200);
  },
);
