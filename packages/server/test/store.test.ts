import { readFileSync } from "node:fs";
import { sql } from "kysely";
import pg from "pg";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDatabase } from "../src/store/database.ts";
import { MIGRATIONS } from "../src/store/schema.ts";
import { Store } from "../src/store/store.ts";
import { PAIR, playAll, X_WINS } from "./caller.ts";
import { newDatabase, POSTGRES, reopened, serve } from "./servers.ts";

const DAY = 86_400_000;

/** A server, and the connection that its store uses. */
async function serveWithDatabase(settings) {
  const address = await newDatabase();
  const database = await openDatabase(address);
  vi.spyOn(Store, "open").mockResolvedValueOnce(new Store(database, Boolean(POSTGRES)));
  return [await serve({ ...settings, database: address }), database];
}

function travel(milliseconds) {
  const now = Date.now;
  const clock = vi.spyOn(Date, "now").mockImplementation(() => now() + milliseconds);
  onTestFinished(() => clock.mockRestore());
}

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
  const [server, database] = await serveWithDatabase();
  const table = await server.begin({ ...PAIR, game: "dice", options: { counter: 100 } });
  const watcher = await table.watch(1);
  const [fill, free] = POSTGRES
    ? [
        "alter table entries add constraint no_room check (position < 9)",
        "alter table entries drop constraint no_room",
      ]
    : ["pragma max_page_count = 1", "pragma max_page_count = 100000"];
  await sql.raw(fill).execute(database);
  let [at, answer] = [0, await table.move(0, "roll", 0)];
  while (answer.status === 200) answer = await table.move(0, "roll", ++at);

  expect(answer).toMatchObject({ status: 503, data: { code: "unavailable" } });
  await watcher.send({ type: "ping" });
  expect([(await table.state()).at, watcher.latest().at]).toEqual([at, at]);
  await sql.raw(free).execute(database);
  expect(await table.move(0, "roll", at)).toMatchObject({ status: 200, data: { at: at + 1 } });
});

test.skipIf(!POSTGRES)(
  "a database that hangs in mid-commit gives 503, and the next move is truly committed",
  async () => {
    const server = await serve();
    const table = await server.begin({ ...PAIR, turnSeconds: 600 });
    const other = await openDatabase(server.database);
    onTestFinished(() => other.destroy());
    const blocker = new pg.Client(server.database);
    await blocker.connect();
    await blocker.query("begin; lock table tables in exclusive mode");
    expect((await table.move(0, "a1", 0)).status).toBe(503);
    await blocker.end();
    expect((await table.state()).at).toBe(0);
    expect((await table.move(0, "b2", 0)).status).toBe(200);
    expect(await new Store(other, true).entries(table.id, 2)).toMatchObject([{ move: "b2" }]);
  },
);

test("the database holds no token", async () => {
  const [server, database] = await serveWithDatabase();
  const { tokens } = await server.begin();
  const stored = JSON.stringify(await database.selectFrom("entries").selectAll().execute());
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

test("a table is deleted when it has been idle for keepDays, unless that is 0", async () => {
  const server = await serve();
  const [old, played] = [await server.begin(), await server.begin()];
  travel(31 * DAY);
  await played.move(0, "a1", 0);
  const keeping = await server.restart({ keepDays: 0 });
  expect((await keeping.same(old).state()).at).toBe(0);
  const clearing = await keeping.restart({ keepDays: 30 });
  await expect.poll(clearing.same(old).state).toMatchObject({ code: "no-table" });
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
  const [first] = Object.entries(MIGRATIONS);
  const database = await openDatabase(address, Object.fromEntries([first]));
  const dump = readFileSync(new URL("first-version.sql", import.meta.url), "utf8");
  for (const statement of dump.split(";\n").filter(Boolean)) await sql.raw(statement).execute(database);
  await database.destroy();

  const server = await serve({ database: reopened(address), keepDays: 0 });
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
  const again = reopened(address);
  await (await openDatabase(again, { ...MIGRATIONS, "999": { up } })).destroy();
  await expect(openDatabase(reopened(again))).rejects.toThrow("a newer Parlour has written to it");
});
