import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PAIR, playAll, statuses } from "../../../server/test/caller.ts";
import { freePort } from "../../../server/test/postgres.ts";
import { KUHN_POKER, launch, newFolder, serve } from "./server-process.ts";

test("with no configuration it keeps its tables in the data folder, through a kill, and bots play on", async () => {
  const server = await serve();
  expect(existsSync(join(server.home, ".local/share/parlour/tables.db"))).toBe(true);
  const table = await server.begin({ ...PAIR, seats: ["human", "perfect"] });
  expect((await table.move(0, "a1", 0)).status).toBe(200);
  await server.kill();
  const again = await server.again();
  await expect.poll(() => table.state(0)).toMatchObject({ seat: 0, at: 2, lastMove: { move: "b2" } });
  expect(await again.kill("SIGTERM")).toMatchObject({
    signal: "SIGTERM",
    stderr: expect.not.stringContaining("Z "),
  });
  const folder = join(server.home, ".local/share/parlour");
  expect(readdirSync(folder)).toEqual(["tables.db"]);
  expect(statSync(join(folder, "tables.db")).mode & 0o777).toBe(0o600);
});

test("a game that an edit to its module would have won is refused and logged, until the edit is undone", async () => {
  const source = readFileSync(join(KUHN_POKER, "../connect-four.ts"), "utf8");
  const module = join(newFolder(), "connect-four.ts");
  writeFileSync(module, source);
  let server = await serve(["--game", module]);
  const table = await server.begin({ ...PAIR, game: "connect-four" });
  await playAll(table, [..."12121"]);
  const before = await table.state(1);

  await server.kill();
  writeFileSync(module, source.replaceAll(">= 3", ">= 2"));
  server = await server.again();
  expect(await table.state(1)).toMatchObject({ code: "rules-changed" });
  expect((await server.kill()).stderr).toContain(`have changed since table ${table.id} was stored`);

  writeFileSync(module, source);
  await server.again();
  expect(await table.state(1)).toEqual(before);
});

test("a classroom on one address may open 60 tables and make 2,000 moves at once, and no more tables", async () => {
  const server = await serve();
  const answers = await Promise.all(
    Array.from({ length: 61 }, () => server.call("/api/tables", { body: PAIR })),
  );
  expect(await statuses(answers)).toEqual([...Array(60).fill(201), 429]);
  const table = server.same(answers.find(({ status }) => status === 201).data);
  for (const name of ["Ada", "Bo"]) await table.sit(name);
  const socket = await table.watch(0);
  const replies = Array.from({ length: 2000 }, () => socket.send({ type: "move", move: "a1", at: 0 }));
  expect(new Set(await Promise.all(replies))).toEqual(new Set([null]));
});

test("a game of one's own is served, with a searching bot, and in words for a browser that hasn't it", async () => {
  const table = await (
    await serve(["--game", KUHN_POKER, "--pause", "0"])
  ).begin({ game: "kuhn-poker", seats: ["mcts", "human"] });
  await expect.poll(() => table.state(1)).toMatchObject({ toMove: 1, text: { news: [expect.any(String)] } });
});

test("what stops it from starting is named", async () => {
  const server = await serve();
  const [folder, closedPort] = [newFolder(), await freePort()];
  writeFileSync(join(folder, "notes.txt"), "These are no tables. ".repeat(100));
  for (const [flags, status, cause] of [
    [["--port", new URL(server.origin).port], 1, /^Port \d+ is in use/],
    [["--database", join(server.home, ".local/share/parlour/tables.db")], 1, /another server has it/],
    [["--database", join(folder, "notes.txt")], 1, /notes.txt can't be used: .*not a database/],
    [
      ["--database", `postgres://me:hush@127.0.0.1:${closedPort}/x`],
      1,
      /^The PostgreSQL database can't be used: .*ECONNREFUSED/,
    ],
    [["--database", "host=127.0.0.1 password=hush"], 2, /^--database: .* another kind of address/],
    [
      ["--database", `postgres://me:hush@127.0.0.1:${closedPort}/x?sslmode=on`],
      2,
      /^--database: .* verify-full/,
    ],
    [["--origins", "example.org"], 2, /^--origins: "example.org" is not a site's address/],
  ]) {
    const ended = await launch(["serve", ...(flags.includes("--port") ? [] : ["--port", "0"]), ...flags])
      .ended;
    expect(ended).toMatchObject({ status, stdout: "", stderr: expect.stringMatching(cause) });
    expect(ended.stderr).not.toContain("hush");
  }
});
