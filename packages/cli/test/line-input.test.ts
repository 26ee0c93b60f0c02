import { Readable, Writable } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { LineInput } from "../src/terminal/input/line-input.ts";
import { Output } from "../src/terminal/output.ts";

test("a piped answer waits for a slow reader of the questions, so that they can't pile up in memory", async () => {
  const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from("help\n")]));
  onTestFinished(() => stdin.mockRestore());
  const events = [];
  const slowReader = new Writable({
    highWaterMark: 1,
    write: (chunk, _, done) => setTimeout(() => (events.push(String(chunk)), done()), 50),
  });
  events.push(await new LineInput(new Output(slowReader)).line("Your move?"));
  expect(events.filter(Boolean)).toEqual(["Your move?", "help"]);
});
