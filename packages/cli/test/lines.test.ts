import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { linesIn, LineTooLong } from "../src/terminal/lines.ts";

async function read(chunks, longest = 100) {
  const lines = [];
  for await (const line of linesIn(Readable.from(chunks), { longest })) lines.push(line.text ?? null);
  return lines;
}

test.each([
  ["UTF-8", (text) => Buffer.from(text)],
  ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
])("%s gives the same lines wherever its chunks end", async (_, encode) => {
  const bytes = encode("\uFEFFé♠\r\n\n🂡\u2028\rlast");
  for (let cut = 1; cut < bytes.length; cut++)
    expect(await read([bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual(["é♠", "", "🂡\u2028", "last"]);
});

test("a bad byte spoils only its line, and half a UTF-16 character the last", async () => {
  expect(await read([Buffer.from("a\né\nb\n", "latin1")])).toEqual(["a", null, "b"]);
  expect(await read([Buffer.from("\uFEFFa\nb", "utf16le").subarray(0, -1)])).toEqual(["a", null]);
});

test("a line past the limit is refused, even if it never ends", async () => {
  function* endless() {
    for (;;) yield Buffer.from("xyz");
  }
  await expect(read(endless())).rejects.toThrow(LineTooLong);
  await expect(read([Buffer.from("ab\nabcd\n")], 3)).rejects.toMatchObject({ number: 2 });
  expect(await read([Buffer.from("abc\r\nabc")], 3)).toEqual(["abc", "abc"]);
});
