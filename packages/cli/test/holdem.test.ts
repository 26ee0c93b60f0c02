import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LIMITS } from "@parlour/core";
import { describe, expect, test } from "vitest";
import { file, folder, json, jsonLines, parlour } from "./command.ts";

const hand = (actions, more = "") =>
  `variant = "NT"\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nstarting_stacks = [50, 50]\nactions = ${JSON.stringify(actions)}\n${more}\n`;

test("a person plays shark unless told otherwise, sees only their own cards, and may raise any amount", () => {
  const call = [
    "play",
    "holdem",
    "--stacks",
    "200,200,200",
    "--deal",
    "Qs 7d / 9c 4h / 3d 2c",
    "--seed",
    "1",
  ];
  const { stdout } = parlour(call, ["", "hint", "raise 3", "raise 17", "q"]);
  expect(stdout).toContain("Player is dealt Q♠ 7♦.");
  expect(stdout).toContain("(call, fold or raise <4 to 200>)");
  expect(stdout).toMatch(/Hint: \w+.*% of hands/);
  expect(stdout).toMatch(/from 4 to 200[^]*Player raises to 17\.[^]*Shark 1 folds/);
  expect(stdout).not.toMatch(/9♣|3♦/);
});

describe("hand histories", () => {
  test("a game reads back from them", () => {
    const [{ view }] = json(
      "play holdem 0 --stacks 40,200,90 --hands 8 --seed 3 --bot caller --save table.json",
    );
    const hands = json(`replay ${file("table.phhs", parlour("replay table.json --phh").stdout)}`);
    expect(hands).toHaveLength(8);
    expect(hands.at(-1).view.stacks.toSorted()).toEqual(view.stacks.toSorted());
  });

  test("a refused hand is named, rake is noted, and the rest are still read", () => {
    const hands = [
      hand(["p2 cbr 3"]),
      hand(["p2 f"], "finishing_stacks = [50.5, 49]"),
      hand(["p2 cbr 6", "p1 f"]),
    ];
    const name = file("three.PHHS", hands.map((text, index) => `[${index + 1}]\n${text}`).join(""));
    const { status, stdout, stderr } = parlour(`replay ${name} --json`);
    expect(jsonLines(stdout).map(({ view }) => view.stacks)).toEqual([
      [50.5, 49],
      [48, 52],
    ]);
    expect(stderr).toMatch(/hand 1: Action 1, "p2 cbr 3": .* 4 to 50\.\n.*hand 2: .* 0\.50 as rake/);
    expect(status).toBe(1);
  });

  test("a showdown that isn't recorded has no outcome, and the reader is told why", () => {
    const actions = ["p2 cbr 50", "p1 cc", "d db 2c7d9h", "d db Qs", "d db 3c", "p1 sm Jh4d", "p2 sm ????"];
    const name = file("unshown.phh", hand(actions, `players = ["Bo", "Ada"]`));
    const { status, stdout, stderr } = parlour(`replay ${name} --json`);
    expect([status, jsonLines(stdout)[0].outcome]).toEqual([0, null]);
    expect(stderr).toContain(
      "unshown.phh: The result is unknown: the history gives neither the cards of Ada",
    );
    const french = parlour(`replay ${name} --lang fr`);
    expect(french.stdout).not.toMatch(/remporte|partagent/);
    expect(french.stderr).toContain("ni les cartes d’Ada, ni le gagnant.");
  });

  test.each([
    ["big.phhs", "#".repeat(LIMITS.recordBytes + 1), "", "longer than 16 MB"],
    ["record.phh", `{"version":1}`, "", "it is not TOML"],
    ["dice.json", `{"version":1,"game":"dice","moves":[]}`, "--phh", "writes only Texas hold'em"],
  ])("%s is refused", (name, content, flag, cause) => {
    expect(parlour(`replay ${file(name, content)} ${flag}`)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(cause),
    });
  });
});

describe("odds", () => {
  test("are drawn as bars", () => {
    const { stdout } = parlour(["odds", "AcKc", "vs", "9d 9h", "--board", "Tc 9c 2s"]);
    expect(stdout).toMatch(/AcKc +\d+\.\d\d%.* █+.?\n9d 9h .* █{20,}.?\n\nCounted exactly, over 990 deals\./);
  });

  test("that are sampled name their seed, which repeats them", () => {
    const [first] = json("odds AA vs random --samples 2000");
    expect(first).toMatchObject({ exact: false, deals: 2000, hands: [{ interval: expect.any(Array) }, {}] });
    expect(json(`odds AA vs random --samples 2000 --seed ${first.seed}`)).toEqual([first]);
  });

  test.each([
    ["odds AA", 2, "Give two hands"],
    ["odds AA vs KK --samples 0", 2, "--samples"],
    ["odds AA vs KK --dead KsKhKd", 1, `"KK", is left empty`],
  ])("%s is refused", (call, status, cause) => {
    expect(parlour(call)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
  });
});

describe("the lab", () => {
  const ARENA = "arena holdem --bots caller,tight --hands 1 --games 200 --seed 1";

  test("gives payoffs in text, in big blinds too, and in CSV", () => {
    const [{ standings }] = json(ARENA);
    expect(standings[0]).toMatchObject({
      bot: "tight",
      payoffRate: expect.closeTo(50 * standings[0].payoff),
    });
    expect(parlour(ARENA).stdout).toMatch(/Big blinds per 100 hands\ntight +\+[^]*Payoff against/);
    expect(parlour(`${ARENA} --csv`).stdout).toMatch(
      new RegExp(`payoff,payoffLow,payoffHigh,source\ntight,.*,${standings[0].payoff},`),
    );
    expect(parlour("simulate holdem --bot raiser --games 1 --seed 1 --csv").stdout).toMatch(
      /length,payoff0,payoff1\n.*,(200,-200|-200,200)\n/,
    );
  });

  test("keeps the amounts that were played before a bot hung, however large", () => {
    const choose = `({ view, amount }) => { if (view.history.length > 1) for (;;); return "raise " + (amount.min + 5e9); }`;
    const bot = file("hangs.mjs", `export default { name: "hangs", choose: ${choose} };`);
    const [{ payoffs }] = json(
      `simulate holdem --bot ./${bot} --stacks 1000000000000 --games 1 --move-time 1000 --records hung.jsonl`,
    );
    expect(JSON.parse(readFileSync(join(folder, "hung.jsonl"), "utf8")).moves).toEqual([
      "deal",
      "raise 5000000004",
      "raise 15000000006",
    ]);
    expect(payoffs).toEqual([1e12, -1e12]);
  });
});

test("the score is written as the table's amounts are", () => {
  const { stdout } = parlour("play holdem 2 --stacks 500000 --blinds 150050,300100 --decimals 2 --hands 1", [
    "",
    "",
    "fold",
    "n",
  ]);
  expect(stdout).toMatch(/Score: Player 1 has -?1,500\.50, Player 2 has -?1,500\.50\./);
});
