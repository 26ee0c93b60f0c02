import { expect, test } from "vitest";
import { file, json, parlour } from "./command.ts";
import { inTerminal } from "./terminal.ts";

const hands = {
  version: 1,
  game: "holdem",
  names: ["Ada", "Bo"],
  options: { hands: 3, deals: ["Qs7d/9c4h/", "AhAd/7d2c/KsQsJh9d4c", "3s2d/KcKd/"] },
  moves: ["deal", "fold", "deal", "raise 100", "call", ...Array(6).fill("check"), "deal", "raise 6", "fold"],
};
const evening = (...records) =>
  file("evening.json", records.map((record) => JSON.stringify(record)).join("\n"));

test.each(["Bo", "bo", "2"])(
  "--as %s shows that seat's cards, and nobody else's until they are shown",
  (who) => {
    const { stdout } = parlour(`replay ${evening(hands)} --as ${who}`);
    expect(stdout).toMatch(/Bo is dealt 9♣ 4♥[^]*Bo is dealt K♣ K♦/);
    expect(stdout).not.toMatch(/Q♠ 7♦|3♠/);
  },
);

test("a review gives a line for each hand, costliest first, and marks only that seat", () => {
  expect(parlour(`replay ${evening(hands)} --as Bo --review`).stdout.split("\n")).toEqual([
    "Hand 2: 7♦ 2♣ on K♠ Q♠ J♥ 9♦ 4♣, lost 100.",
    expect.stringMatching(/^ {2}\? Move 5: Better than call was fold\. The hand was 7♦ 2♣\./),
    "Hand 1: 9♣ 4♥ and no flop, lost 1.",
    "Hand 3: K♣ K♦ and no flop, won 2.",
    "",
  ]);
  expect(
    json(`replay ${evening(hands)} --as Ada --review`)[0].review.filter(({ seat }) => seat !== 0),
  ).toEqual([]);
  expect(parlour(`replay ${evening(hands)} --as Bo --review --lang fr`).stdout).toMatch(
    /^Main 2.*perte de 100/,
  );
});

test("a name follows its player from game to game, and skips the games without them", () => {
  const path = evening(hands, { ...hands, names: ["Cy", "Di"] }, { ...hands, names: ["Bo", "Ada"] });
  const lines = parlour(`replay ${path} --as Bo --review`).stdout.match(/^Game .*/gm);
  expect(lines).toHaveLength(6);
  expect(lines.at(-1)).toBe("Game 3. Hand 2: A♥ A♦ on K♠ Q♠ J♥ 9♦ 4♣, won 100.");
});

test.each(["Cy", "3", "0"])("--as %s is refused, with the names that there are", (who) => {
  expect(parlour(`replay ${evening(hands)} --as ${who}`)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringMatching(/^--as: nobody here is .*"Ada" or "Bo"/),
  });
});

test("in a terminal, n and p step from hand to hand", async () => {
  const screen = inTerminal(`replay ${evening(hands)} --as Bo`);
  await screen.shows(/Move 0 of 14[^]*n, p: hands/);
  screen.press("nnn");
  await screen.shows(/Move 12 of 14[^]*Bo is dealt K♣ K♦/);
  screen.press("p");
  await screen.shows(/Move 3 of 14/);
  screen.press("q");
  expect(await screen.exitCode).toBe(0);
});
