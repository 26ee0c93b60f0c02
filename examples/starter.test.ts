import { arena, random } from "@parlour/bots";
import { programBot } from "@parlour/cli";
import { ticTacToe } from "@parlour/core";
import { expect, onTestFinished, test } from "vitest";

test("the Python bot is stronger than random", async () => {
  const starter = await programBot("python3 starter.py");
  onTestFinished(starter.close);
  const { sprt } = await arena(ticTacToe, { bots: [starter, random], sprt: [0, 20] });
  expect(sprt.verdict).toBe("stronger");
});
