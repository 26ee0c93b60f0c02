import { expect, test } from "vitest";
import { Outbox } from "../src/lab/outbox.ts";

test("an outbox takes whole lines until it is full, and its reader sees just those", () => {
  const writer = new Outbox(new SharedArrayBuffer(16));
  const reader = new Outbox(writer.memory);
  expect(["棋棋", "zoë", ""].map((line) => writer.add(line))).toEqual([true, true, false]);
  expect(reader.lines).toEqual(["棋棋", "zoë"]);
  reader.clear();
  expect(["棋棋棋棋", "a"].map((line) => writer.add(line))).toEqual([false, true]);
  expect(reader.lines).toEqual(["a"]);
});
