import fc from "fast-check";
import { expect, test } from "vitest";
import { refusal } from "../../../test/refusal.ts";
import { decodeText } from "./encoding.ts";
import { RecordFinder, recordsIn } from "./record-text.ts";

const record = { version: 1, game: "dice", seed: '\uFEFF{🎲\uD800a\\"]}\u00a0b\\', moves: ["roll"] };
const line = JSON.stringify(record);
const pretty = JSON.stringify(record, null, 2);

const LAYOUTS = [
  ["lines", `${line}\n\n${line}\n`, [1, 3]],
  ["files joined with no line break", `\uFEFF${line}\uFEFF${line}`, [1, 1]],
  ["a list with a record on each line", `[\r\n${line},\r\n${line}\r\n]\r\n`, [2, 3]],
  ["a list on one line", `[${line},${line}]`, [1, 1]],
  ["a pretty list", JSON.stringify([record, record], null, 2).replaceAll("\n", "\r"), [2, 10]],
  ["two lists", `[${line}]\n[]\n[${line}]`, [1, 3]],
  ["text copied from a page", `${pretty}\n${pretty}`.replaceAll("  ", "\u00a0\u00a0"), [1, 9]],
];

test.each(LAYOUTS)("finds records in %s, wherever the text is cut", (_, text, lines) => {
  const expected = lines.map((number) => ({ data: record, line: number }));
  expect(recordsIn(text)).toEqual(expected);
  const property = fc.property(fc.array(fc.nat(text.length)), (places) => {
    const cuts = [0, ...places.sort((one, other) => one - other)];
    const finder = new RecordFinder();
    expect(cuts.flatMap((cut, index) => [...finder.add(text.slice(cut, cuts[index + 1]))])).toEqual(expected);
    finder.end();
  });
  fc.assert(property, { seed: 1 });
});

test.each([
  ["Line 1: The list that begins here is cut off", () => `[\n${line},\n${line}\n`],
  ["Line 2: The record that begins here is cut off", () => `[\n${line.slice(0, -2)},\n${line}\n]`],
  ["Line 2: The record is cut off, or a closing quote", () => `${line}\n${line.slice(0, -4)}\n`],
  ["Line 2: The record that begins here is cut off", () => `${line}\n${line.slice(0, -4)}`],
  ["Line 4: The record is not valid JSON", () => pretty.replace('"dice",', '"dice"')],
  ["Line 7: The record is not valid JSON", () => pretty.replace('"roll"', '"roll",')],
  ['Line 2: A record begins with "{", not with "7]"', () => `[${line},\n7]`],
  ["There is no record in it", () => "[ ]"],
  ["Line 1: The record is longer than 16 MB", () => `{${"\n".repeat(17e6)}`],
  ["Line 1: The record has far too many fields and lists", () => `{"moves":[${"{},".repeat(2e5)}{}]}`],
  ["Line 1: The record has more than 1,000,000 moves", () => `{"moves":[${"1,".repeat(2e6)}1]}`],
])("refuses with: %s", (message, text) => {
  expect(refusal(() => recordsIn(text()))).toContain(`bad-record: ${message}`);
});

test.each([
  ["Windows-1252", Buffer.from("café!", "latin1")],
  ["UTF-8 that stops in mid-character", Buffer.from("café").subarray(0, -1)],
  ["UTF-16 with half an emoji", Buffer.from("\uFEFFa\uD83Db", "utf16le")],
])("refuses %s", (_, bytes) => {
  expect(refusal(() => decodeText(bytes))).toMatch(/^bad-record: .*Save the file as UTF-8/);
});

test("decodes UTF-8 and marked UTF-16, and keeps a real replacement character", () => {
  const text = "café 🎲 \uFFFD";
  const wide = () => Buffer.from(`\uFEFF${text}`, "utf16le");
  const files = [Buffer.from(text), Buffer.from(`\uFEFF${text}`), wide(), wide().swap16()];
  expect(files.map(decodeText)).toEqual([text, text, text, text]);
});

test("UTF-16 without its mark is refused by name", () => {
  const wide = () => Buffer.from(line, "utf16le");
  for (const bytes of [wide(), wide().swap16()])
    expect(refusal(() => decodeText(bytes))).toContain("UTF-16 without a byte-order mark");
});
