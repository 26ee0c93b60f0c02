import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import {
  decodeText,
  exploration,
  games,
  ParlourError,
  parseCards,
  readRecord,
  recordsIn,
  replay,
} from "../src/index.ts";

const SCRAPS = [
  ...'{}[]",:\\\n\r\t -/>#*o0199\0\uFEFF\uD800♠',
  "null",
  "1e999",
  "-1",
  "__proto__",
  '"__proto__":{},',
  "constructor",
];

/** Good text with a few pieces cut out, doubled or put in. */
function mangled(samples) {
  const scrap = fc.oneof(fc.constantFrom("", ...SCRAPS), fc.string({ unit: "binary", maxLength: 3 }));
  const edit = fc.tuple(fc.nat(), fc.integer({ min: -6, max: 6 }), scrap);
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([sample, edits]) =>
      edits.reduce((text, [place, cut, added]) => {
        const at = place % (text.length + 1);
        return text.slice(0, at) + added + text.slice(Math.max(0, at + cut));
      }, sample),
    );
}

/** Fails on any error but ours, and unless some of the texts were read and some refused. */
function survives(samples, read, numRuns = 2_000) {
  const results = new Set();
  const property = fc.property(mangled(samples), (text) => {
    try {
      read(text);
      results.add("read");
    } catch (error) {
      if (!(error instanceof ParlourError)) throw error;
      results.add("refused");
    }
  });
  fc.assert(property, { numRuns, seed: 1 });
  expect(results).toEqual(new Set(["read", "refused"]));
}

test("mangled cards are read or refused", () => {
  survives(["As Kd 10h", "[♠A, 2♣]", "AsKdJK"], parseCards);
});

test.each(games)("a mangled move of $id is played or refused", (game) => {
  survives([...game.start().moves, "p bd", "5", "collect high"], (text) => game.start().play(text), 1_000);
});

test("a mangled map is played or refused", () => {
  survives([". o1 >a1\n. #2 *"], (text) =>
    exploration.start({ options: exploration.rules.options.fromText({ map: text }) }),
  );
});

test("a mangled record is replayed or refused", () => {
  const samples = [
    "war-cycle",
    "exploration-map",
    "exploration-options",
    "tic-tac-toe-forfeit",
    "high-card-options",
  ].map((name) => readFileSync(new URL(`golden/${name}.json`, import.meta.url), "utf8"));
  const open = (text) => {
    for (const { data } of recordsIn(decodeText(Buffer.from(text)))) {
      replay(games.find(({ id }) => id === readRecord(data).game) ?? games[0], data);
    }
  };
  survives(samples, open, 5_000);
});
