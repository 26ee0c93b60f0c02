import { expect, test } from "vitest";
import { open } from "./browser.ts";

test("a game with private hands gets a strong seed, and its rematch another", async () => {
  const page = await open(`<holdem-game></holdem-game>`);
  const seeds = await page.evaluate(async () => {
    const first = game.record.seed;
    await game.restart();
    return [first, game.record.seed];
  });
  expect(seeds.join()).toMatch(/^(key-[0-9a-f]{32}),(?!\1)key-[0-9a-f]{32}$/);
});
