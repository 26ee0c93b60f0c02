import { hearts, Random, Session } from "@parlour/core";
import { expect, test } from "vitest";
import { dumper, shooter } from "../../../test/hearts-rules.ts";
import { hintFor } from "../../contract/hint.ts";
import { turnFor } from "../../contract/turn.ts";
import { arena, dodger, random, simulate } from "../../index.ts";
import { heartsHints } from "./phrases.ts";

const DEAL = [
  "2c 9c Ac 3d 8d Kd 4h 9h Ah 2s 5s 8s Js",
  "3c 4c 5c 2d 4d 5d 6d 2h 3h Kh 3s Qs As",
  "6c 7c 8c Tc Jc Qc Kc 5h 6h 7h 4s 6s Ks",
  "7d 9d Td Jd Qd Ad 8h Th Jh Qh 7s 9s Ts",
].join(" / ");

function hintAfter(moves, passing = "never") {
  return hintFor(
    new Session(hearts, { options: { deal: DEAL, passing } }, ["deal", ...moves.split(", ")]),
    dodger,
  );
}

test.each([
  ["follows to the first trick with its highest club", "2c, 3c", "Kc", "first-trick"],
  ["draws the queen", "2c, 3c, Kc, Ad, 6c, Qd, Ac, 4c", /s$/, "draw-queen"],
  ["drops the queen on the king", "2c, 3c, Kc, Ad, Ks, Ts, Js", "Qs", "drop-queen"],
  ["ducks as high as it can", "2c, 3c, Kc, Ad, Ks, Ts", "Js", "duck"],
])("it %s", async (_what, moves, move, idea) => {
  expect(await hintAfter(moves)).toMatchObject({
    move: expect.stringMatching(move),
    reason: heartsHints.say(idea),
  });
});

test("it passes the top spades when little guards them", async () => {
  expect((await hintAfter("pass 2c 9c Ac", "rotate")).move).toMatch(/^pass .*Qs As$/);
});

test("every reason is given somewhere, in English and in French", () => {
  const reasons = new Map();
  for (let seed = 0; seed < 60; seed++) {
    const game = hearts.start({ seed: String(seed), options: { hands: 1 } });
    for (game.play("deal"); !game.outcome;) {
      const turn = turnFor(hearts, game, game.toMove, Random.seeded(""));
      const bot = turn.seat === 0 ? shooter : dodger;
      const { phrase, translations } = dodger.explain.why("", turn);
      reasons.set(phrase[1], translations.fr);
      game.play(bot.choose(turn));
    }
  }
  expect([...reasons.keys()].sort()).toEqual(
    Object.keys(heartsHints.in({ phrases: (_, english) => english })).sort(),
  );
  expect(new Set(reasons.values()).size).toBe(reasons.size);
});

test.each([
  [random, 100],
  [dumper, 1_000],
])("it beats $name", async (rival, games) => {
  const { standings } = await arena(hearts, {
    bots: [dodger, rival],
    options: { hands: 1 },
    games,
    seed: "1",
  });
  expect(standings[0]).toMatchObject({ bot: "dodger", forfeits: 0 });
  expect(standings[0].payoffInterval[0]).toBeGreaterThan(0);
});

test("it stops most of the moons that a rule which only ducks lets through", async () => {
  const moonsAgainst = async (bot) => {
    const { tallies } = await simulate(hearts, {
      seats: [shooter, bot, bot, bot],
      options: { hands: 1 },
      games: 200,
    });
    return tallies.moons;
  };
  expect(2 * (await moonsAgainst(dodger))).toBeLessThan(await moonsAgainst(dumper));
});
