import { ServerApi, seatLink, tokenInLink, Visit } from "@parlour/table/internal";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { PAIR, statuses } from "./caller.ts";
import { POSTGRES, serve, travel } from "./servers.ts";

const EVENING = {
  game: "holdem",
  options: { players: 4, rebuys: 1, hands: 100 },
  seats: Array(4).fill("human"),
};
/** Long enough that only a test's own requests deal. */
const UNHURRIED = { pauseBetweenRounds: 600_000 };

async function begun(server) {
  const table = await server.open(EVENING);
  for (const name of ["Ada", "Bo", "Cy"]) await table.sit(name);
  await table.ask(0, "POST", "/start");
  await table.move(0, "deal", 0);
  return table;
}

/** A visit from a device with storage of its own. */
function visitFrom(server, { id }, device = { text: "" }, WebSocketClass = WebSocket) {
  const storage = {
    read: () => device.text,
    append: (_, text) => (device.text += text),
    remove: () => (device.text = ""),
  };
  const visit = new Visit({ server: new ServerApi(server.origin), table: id, storage });
  const client = visit.connect({ WebSocket: WebSocketClass });
  onTestFinished(() => client.close());
  return { visit, client, device };
}

test("each request is refused for its own reason", async () => {
  const table = await begun(await serve(UNHURRIED));
  const before = await table.state(0);
  for (const [seat, method, path, body, status] of [
    [3, "POST", "/start", undefined, 401],
    [1, "POST", "/start", undefined, 403],
    [1, "POST", "/end", undefined, 403],
    [1, "DELETE", "/seats/2", undefined, 403],
    [1, "POST", "/seats/2/token", undefined, 403],
    [0, "DELETE", "/seats/3", undefined, 409],
    [0, "DELETE", "/seats/9", undefined, 404],
    [0, "DELETE", "/seats/-1", undefined, 404],
    [0, "DELETE", "/seats/1?person=Bo", undefined, 400],
    [0, "POST", "/seats/2/token", { token: "short" }, 400],
    [0, "POST", "/seats/2/token", { token: table.tokens[1] }, 409],
    [0, "POST", "/seats/0/token", { token: table.tokens[0] }, 409],
    [0, "POST", "/seats/mine/rebuy", undefined, 409],
    [0, "DELETE", "/seats/mine/rebuy", undefined, 409],
    [0, "PATCH", "/seats/mine", { sittingOut: "yes" }, 400],
    [3, "POST", "/seats", { name: "\u200b" }, 400],
  ]) {
    expect((await table.ask(seat, method, path, body)).status, `${method} ${path}`).toBe(status);
  }
  expect(await table.state(0)).toEqual(before);
});

test("each request is done once, however often and wherever it is sent, and outlives its server", async () => {
  const server = await serve(UNHURRIED);
  const table = await begun(server);
  const second = POSTGRES ? await serve({ ...UNHURRIED, database: server.database }) : server;
  const token = crypto.randomUUID();
  for (const [seat, method, path, body, status] of [
    [0, "POST", "/start", undefined, 200],
    [1, "PATCH", "/seats/mine", { sittingOut: true }, 200],
    [3, "POST", "/seats", { name: "Di", token: crypto.randomUUID() }, 201],
    [1, "POST", "/seats/1/token", { token }, 201],
    [0, "DELETE", "/seats/2", undefined, 200],
    [0, "POST", "/end", undefined, 200],
  ]) {
    const sent = [table, second.same(table), table].map((one) => one.ask(seat, method, path, body));
    expect(await statuses(sent), path).toEqual([status, status, status]);
  }
  expect((await table.ask(1, "GET", "")).status).toBe(401);
  table.tokens[1] = token;
  const state = await table.state(1);
  expect(state).toMatchObject({
    at: 5,
    seat: 1,
    notices: [{ kind: "started" }, { kind: "removed" }, { kind: "ending" }],
  });
  expect(await (await server.restart()).same(table).state(1)).toEqual(state);
});

test("a newcomer starts no game against someone who has gone, even on another server or after a restart", async () => {
  const first = await serve();
  const opened = await first.open({ ...PAIR, turnSeconds: 30 });
  await opened.sit("Ada");
  const ada = await opened.watch(0);
  ada.socket.close();
  await expect.poll(opened.state).toMatchObject({ seats: [{ present: false }, {}] });
  const table = (await first.restart()).same(opened);
  await table.sit("Bo");
  expect(await table.state()).toMatchObject({ status: "waiting", deadline: null });
  await table.watch(0);
  await expect.poll(table.state).toMatchObject({ status: "playing" });
});

test("someone who is present becomes the host once the host has been away for a minute", async () => {
  const table = await begun(await serve(UNHURRIED));
  const cy = await table.watch(2);
  expect(cy.latest().host).toBe(0);
  // A jump in time is an outage, which isn't held against the host, once the server has noticed it.
  await expect.poll(async () => (travel(61_000), await table.watch(), cy.latest().host)).toBe(2);
  expect(cy.latest().notices.at(-1).message).toBe("Cy is now the host.");
});

test("a seat moves by a link, which is dead once it has been opened", async () => {
  const server = await serve(UNHURRIED);
  const table = await server.open(EVENING);
  const [phone, laptop, snoop] = [1, 2, 3].map(() => visitFrom(server, table));
  await phone.visit.sit("Ada", "holdem");
  const token = tokenInLink(seatLink(phone.visit.link, await phone.visit.moveSeat()));
  expect((await phone.visit.state()).seat).toBe(0);

  await laptop.visit.takeOver(token);
  await expect.poll(() => [laptop.client.known?.seat, phone.client.known?.seat]).toEqual([0, null]);
  await expect(snoop.visit.takeOver(token)).rejects.toThrow("has already been used");
  await laptop.visit.takeOver(token);
  await phone.visit.sit("Ada", "holdem");
  expect(await phone.visit.state()).toMatchObject({
    seat: 1,
    seats: [{ name: "Ada" }, { name: "Ada 2" }, {}, {}],
  });
  await expect(snoop.visit.takeOver(token)).rejects.toThrow("has already been used");
  await laptop.visit.leave();
  expect(laptop.device.text).toBe("");
});

test("sitting and leaving are no loss of the connection, and a client offers no deal or playing out in hold'em", async () => {
  const server = await serve(UNHURRIED);
  const table = await server.open(EVENING);
  const { visit, client } = visitFrom(server, table);
  const links = new Set();
  client.subscribe(() => links.add(client.link));
  await expect.poll(() => client.link).toBe("open");
  await visit.sit("Ada", "holdem");
  await table.sit("Bo");
  await visit.start();
  await expect.poll(() => client.known).toMatchObject({ status: "playing", seat: 0 });
  client.send({ type: "play-out", playOut: "to-end", at: 0 });
  expect([client.state.moves, client.state.can.playOut, client.state.playOut]).toEqual([
    [],
    undefined,
    "off",
  ]);
  await visit.leave();
  await expect.poll(() => [client.link, client.known.seat]).toEqual(["open", null]);
  expect([...links].sort()).toEqual(["connecting", "open"]);
});
