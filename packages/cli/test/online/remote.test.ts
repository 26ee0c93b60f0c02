import { EventEmitter, once } from "node:events";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { RemoteClient, ServerApi, Visit } from "@parlour/table/internal";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { PAIR } from "../../../server/test/caller.ts";
import { newFolder, serve } from "./server-process.ts";

async function sitAt(server, table) {
  const client = new RemoteClient(new ServerApi(server.origin), table.id, table.tokens[0], WebSocket);
  onTestFinished(() => client.close());
  await expect.poll(() => client.link).toBe("open");
  return client;
}

test("a line that falls silent is noticed, and a move that was sent into it is played once", async () => {
  const server = await serve();
  const client = await sitAt(server, await server.begin({ ...PAIR, game: "dice" }));
  server.child.kill("SIGSTOP");
  const reply = client.send({ type: "move", move: "roll", at: 0 });
  await expect.poll(() => client.link).toBe("lost");
  server.child.kill("SIGCONT");
  expect(await reply).toBeNull();
  await expect.poll(() => [client.link, client.state.at]).toEqual(["open", 1]);
});

test("playing out makes the moves that need no decision, and a seat that was given up elsewhere looks on", async () => {
  const server = await serve();
  const table = await server.begin({ ...PAIR, game: "dice" });
  const client = await sitAt(server, table);
  client.send({ type: "play-out", playOut: "to-end", at: 0 });
  await expect.poll(() => client.state.at).toBeGreaterThan(1);
  await table.leave(0);
  await server.kill();
  await server.again();
  await expect.poll(() => [client.link, client.token]).toEqual(["open", null]);
  expect(client.state).toMatchObject({ status: "over", seat: null, goesOn: false });
});

test("a token that a restored backup doesn't know is offered again once the right database is back", async () => {
  const [database, backup] = [newFolder(), newFolder()];
  const server = await serve(["--database", join(database, "tables.db")]);
  const table = await server.open();
  await server.kill("SIGTERM");
  cpSync(database, backup, { recursive: true });
  const running = await server.again();
  await table.sit("Ada");
  const client = await sitAt(server, table);

  await running.kill();
  const restored = await serve(["--database", join(backup, "tables.db")], {
    port: new URL(server.origin).port,
  });
  await expect.poll(() => [client.link, client.known.seat]).toEqual(["open", null]);
  await restored.kill();
  await server.again();
  await expect.poll(() => [client.link, client.known.seat]).toEqual(["open", 0]);
});

test("while a seat's token is replaced, its holder is never shown as a spectator, however late the answer is", async () => {
  const server = await serve();
  const table = await server.open();
  const api = new ServerApi(server.origin);
  let stored = "";
  const storage = { read: () => stored, append: (_, text) => (stored += text) };
  const visit = new Visit({ server: api, table: table.id, storage });
  await visit.sit("Ada", "tic-tac-toe");
  const overheard = new EventEmitter();
  const spectatorsFrame = once(overheard, "spectator");
  class Overheard extends WebSocket {
    constructor(...given) {
      super(...given);
      this.on("message", (data) => {
        if (JSON.parse(data).state?.seat === null) setImmediate(() => overheard.emit("spectator"));
      });
    }
  }
  const client = visit.connect({ WebSocket: Overheard });
  onTestFinished(() => client.close());
  await expect.poll(() => client.link).toBe("open");
  const seats = new Set();
  client.subscribe(() => seats.add(client.known.seat));

  // The old socket hears that it has no seat before the request is answered.
  const replaceToken = api.replaceToken.bind(api);
  api.replaceToken = (...given) => replaceToken(...given).finally(() => spectatorsFrame);
  const token = await visit.moveSeat();
  await expect.poll(() => [client.link, client.token]).toEqual(["open", token]);
  expect([...seats]).toEqual([0]);
});
