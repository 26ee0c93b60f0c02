import { PassThrough } from "node:stream";
import { expect, onTestFinished, test, vi } from "vitest";
import { Quit } from "../src/terminal/errors.ts";
import { Keyboard } from "../src/terminal/input/keyboard.ts";
import { allowTimeToLook, InputEnded } from "../src/terminal/input/questions.ts";

/** A keyboard that has just begun to allow time to look, on a clock that only the test moves. */
function looking() {
  vi.useFakeTimers();
  const keys = Object.assign(new PassThrough(), { setRawMode: () => keys });
  vi.spyOn(process, "stdin", "get").mockReturnValue(keys);
  const input = new Keyboard({ stream: new PassThrough(), flush: vi.fn() });
  onTestFinished(() => {
    input.close();
    vi.restoreAllMocks();
    vi.useRealTimers();
  });
  const ended = vi.fn();
  allowTimeToLook({ input }).then(ended, ended);
  const press = (name) => keys.emit("keypress", name, { name });
  return { input, ended, press };
}

test("keys are dropped until none has come for half a second, so no end of a word is taken for an answer", async () => {
  const { input, ended, press } = looking();
  for (const letter of "check") {
    await vi.advanceTimersByTimeAsync(499);
    press(letter);
  }
  await vi.advanceTimersByTimeAsync(499);
  expect(ended).not.toHaveBeenCalled();
  await vi.advanceTimersByTimeAsync(1);
  expect(ended).toHaveBeenCalledWith(undefined);
  press("f");
  expect([input.takeKey(), input.takeKey()]).toEqual(["f", undefined]);
});

test("q still quits", async () => {
  const { ended, press } = looking();
  press("q");
  await vi.advanceTimersByTimeAsync(0);
  expect(ended).toHaveBeenCalledWith(expect.any(Quit));
});

test("a table that moves on meanwhile withdraws the question", async () => {
  const { input, ended } = looking();
  expect(input.withdraw()).toBe(true);
  await vi.advanceTimersByTimeAsync(0);
  expect(ended).toHaveBeenCalledWith(expect.any(InputEnded));
  expect(input.withdraw()).toBe(false);
});
