import { expect, test } from "vitest";
import { explorationHints } from "./phrases.ts";

test("a gamble's hint puts no article before its number", () => {
  expect(explorationHints.say("here", { aim: "gamble", square: "c3", risk: 0.08 }).message).toBe(
    "It tries c3, the best gamble left, with the chance of a mine at 8%.",
  );
});
