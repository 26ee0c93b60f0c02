import { expect, onTestFinished, test } from "vitest";
import { startPostgres } from "../../../server/test/postgres.ts";
import { gather, THREE } from "./holdem-party.ts";
import { startNginx } from "./nginx.ts";
import { serve } from "./server-process.ts";

async function twoServers() {
  const postgres = await startPostgres();
  onTestFinished(postgres.remove);
  const flags = ["--database", postgres.address, "--trust-proxy"];
  return [postgres, ...(await Promise.all([serve(flags), serve(flags)]))];
}

test("two browsers and a terminal finish a game of hold'em, each moving once while the server is dead", async () => {
  let server = await serve();
  const table = await server.open(THREE);
  const party = await gather(table, Array(3).fill(server.linkTo(table)));
  for (const seat of [0, 1, 2]) {
    await party.playUntil(({ toMove }) => toMove === seat);
    await party.step(async (press) => {
      if (seat === 0) await party.terminal.shows(/Tess to act.*>$/);
      else await party.pages[seat - 1].locator("[aria-current=true]", { hasText: "(you)" }).waitFor();
      await server.kill();
      await party.pages[0].getByText("The connection is lost").waitFor();
      await press();
      server = await server.again();
    });
  }
  await party.pages[0].reload();
  await party.finish();
});

test("behind the manual's nginx, with TLS, a party finishes its game while each of two servers dies in turn", async () => {
  const [, one, two] = await twoServers();
  const proxy = await startNginx([one, two]);
  const { id } = await one.open(THREE);
  let [living, doomed] = [two, one];
  const table = { state: () => living.same({ id }).state() };
  const party = await gather(table, Array(3).fill(`${proxy.origin}/t/${id}`), proxy.certificate);

  const opened = await party.pages[0].evaluate(async (body) => {
    const headers = { "content-type": "application/json" };
    return (await fetch("/api/tables", { method: "POST", headers, body })).json();
  }, JSON.stringify(THREE));
  expect(opened.url).toBe(`${proxy.origin}/t/${opened.id}`);

  await party.playUntil(({ at }) => at === 5);
  await doomed.kill();
  await party.playUntil(({ at }) => at === 15);
  [living, doomed] = [await doomed.again(), living];
  await doomed.kill();
  await party.finish();
});

test("a party across two servers finishes its game, though PostgreSQL crashes under a move", async () => {
  const [postgres, one, two] = await twoServers();
  const table = await one.open(THREE);
  const party = await gather(
    table,
    [one, two, one].map((server) => server.linkTo(table)),
  );
  await party.playUntil(({ at, toMove }) => at > 3 && toMove === 1);
  await party.step(async (press) => {
    await party.pages[0].locator("[aria-current=true]", { hasText: "(you)" }).waitFor();
    await postgres.crash();
    await press();
    await party.pages[0].getByText("The connection is lost").waitFor();
    for (const path of ["/healthz", table.path]) expect((await one.call(path)).status).toBe(503);
    await postgres.start();
  });
  await party.finish();
  expect((await two.call("/healthz")).status).toBe(200);
});
