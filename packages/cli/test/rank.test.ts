import { expect, test } from "vitest";
import { file, json, parlour, start } from "./command.ts";

test("ranks a hand in any spelling", () => {
  const cards = ["As", "Ks", "Qs", "Js", "Ts"];
  expect(json("rank A♠ ks QS ♠J 10s")).toMatchObject([
    { hands: [{ cards, best: cards, category: "royal-flush", rank: 1, high: "As" }], winners: [0] },
  ]);
});

test("a showdown says what decided it, or that the pot is split", () => {
  expect(parlour("rank As Ad Kc 3h 2d VS Ah Ac Qc 3d 2s").stdout).toContain(
    "Hand 1 wins, decided by the kicker, king over queen.",
  );
  expect(parlour(["rank", "--board", "As Ks Qs Js Ts", "2c 3c vs 2d 3d"]).stdout).toContain(
    "Hands 1 and 2 are equal",
  );
});

test("hands are named as players name them, with the kicker where it decided", () => {
  expect(parlour("rank 2s 2d 2c Ah Ad").stdout).toContain("twos full of aces (high card: the 2 of spades)");
  expect(parlour("rank As Ad Kc 3h 2d vs Ah Ac Qc 3d 2s").stdout).toMatch(
    /A pair of aces with a king kicker.*\n.*A pair of aces with a queen kicker/,
  );
});

test.each([
  ["As Ks Qs Js 1x", /"1x" is not a card/],
  ["As Ks Qs Js", /five/],
  ["As Ks Qs Js JK", /joker/i],
  ["As Ks Qs Js Ts vs As 2d 3d 4d 5d", /As is there twice/],
  ["As Ks Qs Js Ts vs 2d", /Hand 2: /],
  ["--board 2c3c4c5c6c As Ks vs", /Hand 2 has no cards/],
  ["--board zz As Ks", /--board: "zz"/],
])("refuses %s", (cards, message) => {
  expect(parlour(`rank ${cards}`)).toEqual({ status: 1, stdout: "", stderr: expect.stringMatching(message) });
});

test("a bad card in a file is named with its line, after the lines before it", () => {
  const { status, stdout, stderr } = parlour(
    `rank --file ${file("hands.txt", "As Ks Qs Js Ts\r\n\r\nAs Ks 1x Js Ts")}`,
  );
  expect({ status, stdout }).toEqual({ status: 1, stdout: expect.stringContaining("royal flush") });
  expect(stderr).toMatch(/^hands\.txt, line 3: "1x"/);
});

test("a line is answered before the next arrives, and an endless one is refused", async () => {
  const { child, seen, ended } = start("rank --file -");
  child.stdin.on("error", () => undefined).write("As Ks Qs Js Ts\n");
  await expect.poll(() => seen.stdout, { timeout: 30_000 }).toContain("royal flush");
  child.stdin.write(" ".repeat(17 * 2 ** 20));
  expect(await ended).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/line 2: .* longer than 16 MB/),
  });
});
