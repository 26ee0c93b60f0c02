import { describe, expect, test } from "vitest";
import { PAIR, statuses } from "./caller.ts";
import { query } from "./postgres.ts";
import { newDatabase, POSTGRES, serve } from "./servers.ts";

async function twoServers() {
  const database = await newDatabase();
  // Together, so that they race to migrate it.
  return Promise.all([serve({ database }), serve({ database })]);
}

describe.skipIf(!POSTGRES)("two servers on one PostgreSQL", () => {
  test("settle every race between them", async () => {
    const [one, two] = await twoServers();
    for (let round = 0; round < 10; round++) {
      const here = await one.open();
      const both = [here, two.same(here)];
      expect(await statuses([...both, ...both].map((table) => table.sit("Ada")))).toEqual([
        201, 201, 409, 409,
      ]);
      expect(await statuses(both.map((table) => table.move(0, "b2", 0)))).toEqual([200, 200]);
      expect(await statuses(both.map((table, index) => table.move(1, `a${index + 1}`, 1)))).toEqual([
        200, 409,
      ]);
      expect(await both[0].state(0)).toEqual(await both[1].state(0));
    }
  });

  test("push each other's moves, and know who is present at the other", async () => {
    const [one, two] = await twoServers();
    const table = await one.begin({ ...PAIR, game: "dice" });
    const [here, there] = [await table.watch(0), await two.same(table).watch(1)];
    const present = () => there.latest().seats.map((seat) => seat.present);
    await expect.poll(present).toEqual([true, true]);
    for (const at of [0, 1, 2]) await here.send({ type: "move", move: "roll", at });
    await expect.poll(() => [...new Set(there.states.map(({ at }) => at))]).toEqual([0, 1, 2, 3]);
    await one.close();
    await expect.poll(present).toEqual([false, true]);
  });

  test("agree on who has gone, and on whose seat may be handed over", async () => {
    const [one, two] = await twoServers();
    const here = await one.open({ ...PAIR, turnSeconds: 30 });
    const there = two.same(here);
    await here.sit("Ada");
    (await here.watch(0)).socket.close();
    await expect.poll(() => query(one.database, "select 1 from entries")).toMatchObject({ rowCount: 3 });
    await there.sit("Bo");
    expect((await there.state()).status).toBe("waiting");
    await Promise.all([here.watch(0), there.watch(1)]);
    await expect
      .poll(here.state)
      .toMatchObject({ status: "playing", seats: [{ present: true }, { present: true }] });
    expect((await here.ask(0, "POST", "/seats/1/token")).status).toBe(409);
  });

  test("find a move of which no hint came", async () => {
    const server = await serve();
    const table = await server.begin();
    const subscriber = await table.watch();
    const entry = JSON.stringify({ type: "move", seat: 0, move: "b2", time: Date.now() });
    await query(server.database, `insert into entries values ('${table.id}', 2, '${entry}')`);
    await expect.poll(() => subscriber.latest().at).toBe(1);
  });

  test("charge nobody for the time in which one of them had lost the database", async () => {
    const database = await newDatabase();
    const user = new URL(database).pathname.slice(1);
    await query(database, `create role ${user} superuser login`);
    const well = await serve({ database });
    const cutOff = await serve({ database: database.replace("parlour@", `${user}@`) });
    const table = await cutOff.begin({ ...PAIR, turnSeconds: 3 });
    const [mover, other] = [await table.watch(0), await well.same(table).watch(1)];
    const { deadline } = other.latest();
    await query(
      database,
      `alter role ${user} nologin; commit; select pg_terminate_backend(pid, 5000) from pg_stat_activity where usename = '${user}'`,
    );
    expect(await mover.send({ type: "move", move: "a1", at: 0 })).toMatchObject({ code: "unavailable" });
    expect(await mover.closed).toBe(4503);
    expect((await cutOff.call("/healthz")).status).toBe(503);

    await expect.poll(() => other.latest().deadline).toBeGreaterThan(deadline + 1000);
    await expect.poll(Date.now).toBeGreaterThan(deadline);
    expect((await well.same(table).move(0, "a1", 0)).status).toBe(200);
    // The next seat has no such excuse.
    await expect.poll(() => other.latest().outcome?.winners).toEqual([0]);
  });

  test("agree on the new deadline when one of them is restarted", async () => {
    const [one, two] = await twoServers();
    const table = await one.begin({ ...PAIR, turnSeconds: 600 });
    await one.close();
    const stoppedAt = Date.now();
    const both = [await one.restart(), two].map((server) => server.same(table));
    await expect
      .poll(async () => {
        const [here, there] = await Promise.all(both.map(async ({ state }) => (await state()).deadline));
        return here === there ? here : 0;
      })
      .toBeGreaterThanOrEqual(stoppedAt + 600_000);
  });

  test("take over the deadlines of one that has gone", async () => {
    const [one, two] = await twoServers();
    const table = await one.begin({ ...PAIR, turnSeconds: 1 });
    await one.close();
    await expect.poll(async () => (await query(two.database, "select * from entries")).rowCount).toBe(3);
    expect((await two.same(table).state()).outcome.winners).toEqual([1]);
  });
});
