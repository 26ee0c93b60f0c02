import { expect, test } from "vitest";
import { serve } from "./servers.ts";

const ID = "0123456789abcdef0123456789abcdef";
const AS_A_BROWSER = { headers: { accept: "text/html,*/*" } };

test("a link that a chat or a mail has mangled leads to its table", async () => {
  const { origin } = await serve();
  for (const path of [
    ...["/", ".", ").", "%20", "%22%3E", "%", "&utm_source=mail", "/and/more", `,${"x".repeat(200)}`].map(
      (end) => `/t/${ID}${end}`,
    ),
    `/T/${ID.toUpperCase()}`,
    `//t/${ID}`,
    `/t/${ID.slice(0, 9)}%0A${ID.slice(9)}`,
  ]) {
    const answer = await fetch(origin + path, AS_A_BROWSER);
    expect([path, answer.url, await answer.text()]).toEqual([path, `${origin}/t/${ID}`, "table"]);
  }
});

test("at an unknown address a browser gets a page, and a program gets JSON", async () => {
  const { origin } = await serve();
  for (const path of ["/lobby", "/t/a/b", "/api/nothing", "/t/%"]) {
    const page = await fetch(origin + path, AS_A_BROWSER);
    expect([path, page.status, await page.text()]).toEqual([path, 404, "missing"]);
    expect(page.headers.get("content-security-policy")).toContain("default-src 'none'");
    expect(await (await fetch(origin + path)).json()).toHaveProperty("code");
  }
});

test("the lobby is told how many seats some options make, or why they are refused", async () => {
  const server = await serve();
  expect((await server.call("/api/games/war/seats?players=3")).data).toEqual({ seats: 3 });
  expect(await server.call("/api/games/war/seats?players=9")).toMatchObject({
    status: 400,
    data: { message: expect.stringContaining("players") },
  });
});
