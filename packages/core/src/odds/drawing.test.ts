import { expect, test } from "vitest";
import { Random } from "../engine/chance/random.ts";
import { Deals } from "./deals.ts";
import { drawFrom } from "./drawing.ts";
import { parseRange } from "./range.ts";

test.each([
  ["seldom clash", ["AA,KK,72s", "AK", "QQ+"], false],
  ["want the same few cards", ["AA,KK,2c2d", "QQ+", "QQ+", "QQ+", "QQ+,AKs", "JJ+"], true],
])("of ranges that %s, every deal that fits counts equally often", (_, texts, isCrowded) => {
  const ranges = texts.map(parseRange);
  const tally = () => ranges.map((range) => range.map(() => 0));
  const add = (counts, { holdings }, times) =>
    holdings.forEach((holding, seat) => (counts[seat][ranges[seat].indexOf(holding)] += times));
  const shares = (counts) => counts.flatMap((row) => row.map((count) => count / row.reduce((a, b) => a + b)));

  const counted = tally();
  for (const deals = new Deals(ranges, []); deals.advance();) add(counted, deals, 1);

  const [drawn, deals, random] = [tally(), new Deals(ranges, []), Random.seeded("1")];
  const draw = drawFrom(deals, random.fork(0));
  let most = 0;
  for (let tries = 0; tries < 150_000; tries++) {
    const times = draw(random);
    if (times > 0) add(drawn, deals, times);
    most = Math.max(most, times);
  }
  expect(most > 1).toBe(isCrowded);
  const expected = shares(counted);
  shares(drawn).forEach((share, index) => expect(Math.abs(share - expected[index])).toBeLessThan(0.01));
});
