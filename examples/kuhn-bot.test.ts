import { grade } from "@parlour/bots";
import { expect, test } from "vitest";
import bluffer from "./kuhn-bot.ts";
import kuhnPoker from "./kuhn-poker.ts";

test("gives a perfect rival less than a twentieth of a chip a hand", async () => {
  const { exploitability, exact } = await grade(kuhnPoker, bluffer);
  expect(exact).toBe(true);
  expect(exploitability).toBeLessThan(0.05);
});
