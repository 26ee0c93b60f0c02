import pg from "pg";
import { expect, onTestFinished, test } from "vitest";
import { openDatabase } from "../src/store/database.ts";
import { MIGRATIONS } from "../src/store/schema.ts";
import { Store } from "../src/store/store.ts";
import { PAIR, playAll, X_WINS } from "./caller.ts";
import { storeAsFirstVersion } from "./first-version.ts";
import { newDatabase, POSTGRES, serve, serveWithSql, travel } from "./servers.ts";

const DAY = 86_400_000;

test("of two entries for one position, only the first is kept, and only its times", async () => {
  const store = await Store.open(await newDatabase());
  onTestFinished(() => store.close());
  const add = (id, dueAt) =>
    store.add({ id, position: 0, entry: { time: dueAt }, before: { changedAt: 0, dueAt: null }, dueAt });
  for (const id of "abc") await store.create(id, PAIR, 0);
  expect(await add("a", 2e12)).toBe(true);
  expect(await Promise.all([add("a", 1e12), add("b", 1e12)])).toEqual([false, true]);
  expect(await store.entries("a", 0)).toEqual([{ time: 2e12 }]);
  expect(await store.dueBefore(1e12 + 1)).toEqual(["b"]);
  expect(Object.fromEntries(await store.lengths([..."acz"]))).toEqual({ a: 1, c: 0 });
});

test("while the database takes no more, a move is refused with 503 and nobody hears of it", async () => {
  const [server, run] = await serveWithSql();
  const table = await server.begin({ ...PAIR, game: "dice", options: { counter: 100 } });
  const subscriber = await table.watch(1);
  const [fill, free] = POSTGRES
    ? [
        "alter table entries add constraint no_room check (position < 9)",
        "alter table entries drop constraint no_room",
      ]
    : ["pragma max_page_count = 1", "pragma max_page_count = 100000"];
  await run(fill);
  let [at, answer] = [0, await table.move(0, "roll", 0)];
  while (answer.status === 200) answer = await table.move(0, "roll", ++at);

  expect(answer).toMatchObject({ status: 503, data: { code: "unavailable" } });
  expect((await server.call("/healthz")).status).toBe(503);
  await subscriber.send({ type: "ping" });
  expect([(await table.state()).at, subscriber.latest().at]).toEqual([at, at]);
  await run(free);
  expect(await table.move(0, "roll", at)).toMatchObject({ status: 200, data: { at: at + 1 } });
  await expect.poll(async () => (await server.call("/healthz")).status).toBe(200);
  expect(await run("select id from tables union select table_id from entries")).toEqual([{ id: table.id }]);
});

test.skipIf(!POSTGRES)(
  "a database that hangs in mid-commit gives 503, and the next move is truly committed",
  async () => {
    const server = await serve();
    const table = await server.begin({ ...PAIR, turnSeconds: 600 });
    const other = await openDatabase(server.database);
    onTestFinished(() => other.kysely.destroy());
    const blocker = new pg.Client(server.database);
    await blocker.connect();
    await blocker.query("begin; lock table tables in exclusive mode");
    expect((await table.move(0, "a1", 0)).status).toBe(503);
    await blocker.end();
    expect((await table.state()).at).toBe(0);
    expect((await table.move(0, "b2", 0)).status).toBe(200);
    expect(await new Store(other).entries(table.id, 2)).toMatchObject([{ move: "b2" }]);
  },
);

test("the database holds no token", async () => {
  const [server, run] = await serveWithSql();
  const { tokens } = await server.begin();
  const stored = JSON.stringify(await run("select * from entries"));
  expect(stored).toContain("Person 1");
  for (const token of tokens) expect(stored).not.toContain(token);
});

test("an idle table leaves memory, and comes back as it was", async () => {
  const server = await serve();
  const [idle, watched] = [await server.begin(), await server.begin()];
  await watched.watch();
  const { data } = await idle.move(0, "a1", 0);
  travel(60_000);
  await expect.poll(async () => (await server.call("/healthz")).data).toEqual({ tablesInMemory: 1 });
  expect(await idle.state(0)).toEqual(data);
});

test("by default, only a table that never began is deleted, after 30 days", async () => {
  const server = await serve();
  const [empty, waiting, playing, over] = [
    await server.open(),
    await server.open(),
    await server.begin(),
    await server.begin(),
  ];
  await waiting.sit('"seed":"a"');
  await playAll(over, X_WINS);
  travel(2 * DAY);
  const newer = await server.open();
  travel(29 * DAY);
  const again = await server.restart();
  await expect.poll(() => again.logged).toContain("Deleted 2 tables that never began, after 30 idle days.");
  const states = await Promise.all(
    [empty, waiting, newer, playing, over].map((table) => again.same(table).state()),
  );
  expect(states.map(({ code, status }) => code ?? status)).toEqual([
    "no-table",
    "no-table",
    "waiting",
    "playing",
    "over",
  ]);
});

test("with keepDays, any table is deleted that has been idle so long, and with 0 none is", async () => {
  const server = await serve();
  const [waiting, old, played] = [await server.open(), await server.begin(), await server.begin()];
  travel(31 * DAY);
  await played.move(0, "a1", 0);
  const keeping = await server.restart({ keepDays: 0 });
  for (const table of [waiting, old]) expect((await keeping.same(table).state()).at).toBe(0);
  const clearing = await keeping.restart({ keepDays: 7 });
  await expect.poll(() => clearing.logged).toContain("Deleted 2 tables, after 7 idle days.");
  expect(clearing.logged[0]).toBe("Any table that is idle for 7 days is deleted, with its games.");
  expect(await clearing.same(old).state()).toMatchObject({ code: "no-table" });
  expect((await clearing.same(played).state()).at).toBe(1);
});

test("a table with more entries than a page is read whole", async () => {
  const server = await serve();
  const table = await server.begin({ ...PAIR, game: "dice", options: { counter: 100 } });
  const socket = await table.watch(0);
  await Promise.all(Array.from({ length: 520 }, (_, at) => socket.send({ type: "move", move: "roll", at })));
  const { at, view } = await (await server.restart()).same(table).state(0);
  expect([at, view]).toEqual([520, socket.latest().view]);
});

test("tables that the first version stored still open, and can be played on", async () => {
  const address = await newDatabase();
  await storeAsFirstVersion(address);
  const server = await (await serve({ database: address })).restart();
  const table = server.same({ id: "1".repeat(32), tokens: ["first", "third"] });
  expect(await table.records(0)).toMatchObject([
    { moves: ["b2"], forfeit: { seat: 1 }, names: ["Ada", "Bo"] },
    { moves: [], forfeit: { seat: 0, why: "Their time ran out." }, names: ["Ada", "Cy"] },
  ]);
  await playAll(table, X_WINS, 5);
  expect((await table.state()).scores).toEqual([1, 1]);
});

test("a migration that fails leaves nothing behind, and a newer version's database is refused", async () => {
  const up = ({ schema }) => schema.createTable("extra").addColumn("id", "text").execute();
  const failing = { up: (database) => up(database).then(() => Promise.reject(new Error("Halfway"))) };
  const address = await newDatabase();
  await expect(openDatabase(address, { ...MIGRATIONS, "999": failing })).rejects.toThrow("Halfway");
  await (await openDatabase(address, { ...MIGRATIONS, "999": { up } })).kysely.destroy();
  await expect(openDatabase(address)).rejects.toThrow("a newer Parlour has written to it");
});
