import { test } from "vitest";
import { gather, THREE } from "./holdem-party.ts";
import { serve } from "./server-process.ts";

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
}, 240_000);
