import { once } from "node:events";
import { request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { PAIR } from "./caller.ts";
import { serve } from "./servers.ts";

const OFFER_OF_HTTP_2 = { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c", "http2-settings": "" };
const JSON_TYPE = { "content-type": "application/json" };

/** `fetch` won't send some of these headers. */
async function send(address, method, headers, body) {
  const [answer] = await once(request(address, { method, headers, agent: false }).end(body), "response");
  return { status: answer.statusCode, data: JSON.parse(await text(answer)) };
}

test("a client that offers HTTP/2 gets a plain answer, with a body or without", async () => {
  const { origin } = await serve();
  const headers = { ...OFFER_OF_HTTP_2, ...JSON_TYPE };
  const { status, data } = await send(`${origin}/api/tables`, "POST", headers, JSON.stringify(PAIR));
  expect(status).toBe(201);
  expect(await send(`${origin}/api/tables/${data.id}`, "GET", OFFER_OF_HTTP_2)).toMatchObject({
    status: 200,
    data: { status: "waiting" },
  });
});

test("a proxy's Basic authorization is no seat's token, and doesn't hide a socket's", async () => {
  const server = await serve();
  const table = await server.begin();
  const headers = { authorization: "Basic bWU6cHc=" };
  expect(await server.call(table.path, { headers })).toMatchObject({ status: 200, data: { seat: null } });
  expect((await table.watch(1, { headers })).latest().seat).toBe(1);
});

test("a content type without a body is passed over", async () => {
  const server = await serve();
  const { path, tokens } = await server.begin();
  const headers = { ...JSON_TYPE, authorization: `Bearer ${tokens[0]}` };
  expect((await send(`${server.origin}${path}/moves`, "POST", headers)).data.message).toBe(
    "The body: it is missing.",
  );
  expect((await send(`${server.origin}${path}/seats/mine`, "DELETE", headers)).status).toBe(200);
});

test("a stalled body is cut at the time limit", async () => {
  const { origin } = await serve({ requestTimeLimit: 150 });
  const socket = connect(new URL(origin).port, "127.0.0.1");
  socket.write(
    "POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\nContent-Length: 50\r\n\r\n{",
  );
  expect(await text(socket)).toMatch(/^HTTP\/1.1 408/);
  // Left to itself, Node would first look after 30 s.
}, 25_000);

test("the OpenAPI document has the query that counts seats", async () => {
  const { paths } = (await (await serve()).call("/api/openapi.json")).data;
  expect(paths["/api/games/{id}/seats"].get.parameters).toContainEqual(
    expect.objectContaining({ in: "query", explode: true }),
  );
});
