import fc from "fast-check";
import { expect, test } from "vitest";
import { PAIR, statuses } from "./caller.ts";
import { serve } from "./servers.ts";

test("new tables, moves and sockets are each limited, and a socket's moves count with the rest", async () => {
  const server = await serve({ limits: { maxTables: 2, maxMoves: 4, maxConnections: 2 } });
  const table = await server.begin();
  await server.open();
  const refused = await server.call("/api/tables", { body: PAIR });
  expect(refused).toMatchObject({ status: 429, data: { code: "too-many" } });
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);

  const [x] = [await table.watch(0), await table.watch(1)];
  await expect(table.watch()).rejects.toThrow("429");
  const replies = await Promise.all(
    [1, 2, 3, 4, 5].map((id) => x.send({ type: "move", move: "a1", at: 0, id })),
  );
  expect(replies.map((problem) => problem?.code)).toContain("too-many");
  expect((await table.move(1, "a2", 1)).status).toBe(429);
});

test("a socket that floods, or sends too much at once, is closed", async () => {
  const table = await (await serve({ limits: { maxRequests: 20 } })).begin();
  const [big, flood] = [await table.watch(0), await table.watch(1)];
  big.socket.send("x".repeat(16_385));
  expect(await big.closed).toBe(1009);
  for (let count = 0; count < 30; count++) flood.socket.send('{"type":"ping"}');
  expect(await flood.closed).toBe(4429);
});

test.each([
  [false, [201, 429, 429]],
  [true, [201, 201, 429]],
])("with trustProxy %s, only the proxy's own word tells callers apart", async (trustProxy, expected) => {
  const server = await serve({ trustProxy, limits: { maxTables: 1 } });
  const from = (list) => server.call("/api/tables", { body: PAIR, headers: { "x-forwarded-for": list } });
  expect(await statuses(["192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.2"].map(from))).toEqual(expected);
});

test.each([
  ["2001:db8:0:1::1", "2001:DB8::1:ffff:0:0:2", 429],
  ["2001:db8:0:1::1", "2001:db8:0:2::1", 201],
  ["::ffff:192.0.2.1", "192.0.2.1", 429],
  ["::ffff:192.0.2.1", "::ffff:192.0.2.2", 201],
])("an IPv6 /64 is one address: after %s, %s gets %i", async (first, second, status) => {
  const server = await serve({ trustProxy: true, limits: { maxTables: 1 } });
  const from = (ip) => server.call("/api/tables", { body: PAIR, headers: { "x-forwarded-for": ip } });
  expect([(await from(first)).status, (await from(second)).status]).toEqual([201, status]);
});

test("only the server's own pages and the listed sites may call it from a browser", async () => {
  const server = await serve({ origins: ["https://friend.example"] });
  const table = await server.begin();
  for (const origin of [server.origin, "https://friend.example"]) {
    expect((await server.call(table.path, { headers: { origin } })).status).toBe(200);
    expect((await table.watch(0, { origin })).latest().seat).toBe(0);
  }
  for (const origin of ["https://stranger.example", "null"]) {
    const answer = await server.call("/api/tables", { body: PAIR, headers: { origin } });
    // The site may read that it is refused, and nothing else.
    expect([answer.status, answer.headers.get("access-control-allow-origin")]).toEqual([403, origin]);
    for (const path of [table.path, "/api/games"])
      expect((await server.call(path, { token: table.tokens[0], headers: { origin } })).data).toEqual(
        answer.data,
      );
    expect(answer.data.code).toBe("bad-origin");
    expect(
      (await server.call("/healthz", { headers: { origin } })).headers.has("access-control-allow-origin"),
    ).toBe(false);
    await expect(table.watch(0, { origin })).rejects.toThrow("403");
  }
});

test("the pages have a policy that allows no inline or foreign script", async () => {
  const server = await serve();
  for (const [path, text] of [
    ["/", "index"],
    ["/t/any", "table"],
  ]) {
    const answer = await server.call(path);
    expect(answer.text).toBe(text);
    expect(answer.headers.get("content-security-policy")).toContain("default-src 'none'; script-src 'self';");
  }
});

test("the OpenAPI document has every request, with its schemas", async () => {
  const { paths, components } = (await (await serve()).call("/api/openapi.json")).data;
  expect(Object.keys(paths)).toHaveLength(15);
  expect(paths["/api/tables/{id}/seats/{seat}/token"].post.parameters.map(({ name }) => name)).toEqual([
    "id",
    "seat",
  ]);
  const { requestBody, responses } = paths["/api/tables/{id}/moves"].post;
  expect(requestBody.content["application/json"].schema.required).toEqual(["move", "at"]);
  expect(Object.keys(responses).join()).toBe("200,400,401,403,404,409,413,422,429,503");
  expect(components.schemas.State.required).toContain("deadline");
});

/** Good JSON with one field spoiled, one with a slice cut out, or any JSON at all. */
function mangled(good) {
  const text = JSON.stringify(good);
  const field = fc.constantFrom(...Object.keys(good), "__proto__", "constructor");
  const place = fc.nat(text.length);
  return fc.oneof(
    fc.tuple(field, fc.jsonValue()).map(([name, value]) => JSON.stringify({ ...good, [name]: value })),
    fc
      .tuple(place, place, fc.string())
      .map(([from, to, scrap]) => text.slice(0, from) + scrap + text.slice(to)),
    fc.json(),
  );
}

test("mangled requests and frames get a plain refusal, and change no table", async () => {
  const server = await serve();
  const table = await server.begin();
  // The seat that is not to move, so that even a request that is still well formed must be refused.
  const [socket, token] = [await table.watch(1), table.tokens[1]];
  const before = await table.state(1);
  const move = { move: "a1", at: 0 };
  const sample = (arbitrary) => fc.sample(arbitrary, { seed: 16, numRuns: 150 });
  const expectRefusal = ({ status, data, text }) => {
    expect(status >= 400 && status < 500, text).toBe(true);
    expect(Object.keys(data).join()).toMatch(/^code,message(,phrase)?$/);
  };

  for (const [path, good] of [
    ["moves", move],
    ["seats", { name: "Cy" }],
    ["rematch", { at: 0 }],
  ]) {
    for (const body of sample(mangled(good)))
      expectRefusal(await server.call(`${table.path}/${path}`, { token, body }));
  }
  for (const tail of sample(fc.stringMatching(/^[a-z%0-9/]{1,120}$/)))
    expectRefusal(await server.call(`/api/tables/${tail}`));
  for (const frame of [...sample(mangled({ type: "move", ...move })), ...sample(fc.uint8Array())])
    expect(await socket.send(frame)).toMatchObject({ code: expect.any(String) });
  for (const { id, options } of (await server.call("/api/games")).data) {
    const spoiled = fc.dictionary(fc.constantFrom("x", ...options.map(({ name }) => name)), fc.jsonValue(), {
      maxKeys: 2,
    });
    for (const given of sample(spoiled).slice(0, 40))
      expect([201, 400]).toContain(
        (await server.call("/api/tables", { body: { ...PAIR, game: id, options: given } })).status,
      );
  }
  expect(await table.state(1)).toEqual(before);
  expect(server.reports).toEqual([]);
});
