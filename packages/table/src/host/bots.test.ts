import { games, war } from "@parlour/core";
import { expect, test } from "vitest";
import { hasDecisions } from "./bots.ts";

test("a bot is worth choosing only in a game where a seat decides something", () => {
  const deciding = games.filter((game) => hasDecisions(game, {}));
  expect(deciding.map(({ id }) => id)).toEqual(["tic-tac-toe", "exploration", "holdem", "hearts"]);
});

test("an option can give a game its decisions", () => {
  expect(hasDecisions(war, { pickup: "choose" })).toBe(true);
});
