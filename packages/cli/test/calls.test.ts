import { expect, test } from "vitest";
import { json, parlour } from "./command.ts";

test("with no command and no terminal, it prints help", () => {
  expect(parlour("")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Usage: parlour"),
    stderr: "",
  });
});

test("list names the games and their bots", () => {
  expect(parlour("list").stdout).toMatch(/war .*\n.*Bots: high-first/);
  expect(json("list")).toContainEqual(
    expect.objectContaining({ game: "war", bots: expect.arrayContaining(["random"]) }),
  );
});

test("rules and help both list every option of a game", () => {
  const [{ options }] = json("rules war");
  expect(options).toContainEqual(expect.objectContaining({ flag: "--max-battles", default: 10_000 }));
  for (const { stdout } of [parlour("rules war"), parlour("play war --help")]) {
    expect(options.filter(({ flag }) => !stdout.includes(flag))).toEqual([]);
  }
});

test("flags may come before the game, and be joined to their values", () => {
  expect(json("play --players 3 --seed=1 war 0")).toEqual(json("play war 0 --seed 1 --players=3"));
});

test.each([
  ["plya", "Did you mean play?"],
  ["play", "Missing required argument 'game'."],
  ["play wra", 'There is no game "wra".'],
  ["rules warr", 'Did you mean "war"?'],
  ["play war --playrs 3", "Did you mean --players?"],
  ["play war --max-battles 0", "--max-battles: 0 is not a whole number from 1 to 100000."],
  ["play war --pickup shufled", 'Did you mean "shuffled"?'],
  ["play war --deal As/1x", '--deal: "1x" is not a card.'],
  ["play war 3", "0 to 2"],
  ["play war --seats human", "--seats: this game has 2 seats"],
  ["play war --bot randon", '--bot: This game has no bot "randon". Did you mean "random"?'],
  ["play war --names a,b,c", "--names: this game has 2 seats"],
  ["play war --seed 1 --seed 2", "--seed is given more than once"],
  ["simulate war --players 3 --players=4", "--players is given more than once"],
  ["arena war --sprt 0 --sprt 20", "--sprt is given more than once"],
  ["serve --port 1 --port 2", "--port is given more than once"],
  ["--lang fr list --lang en", "--lang is given more than once"],
  ["--lang fr --lang en", "--lang is given more than once"],
  [`play war --seed ${"x".repeat(201)}`, "1 to 200 characters"],
])("%s is a wrong call", (call, message) => {
  const { status, stdout, stderr } = parlour(call);
  expect([status, stdout]).toEqual([2, ""]);
  expect(stderr).toContain(message);
  expect(stderr).toContain("Usage: parlour");
});

test.each([
  ["odds AA vs 77 --board Kd7h --board 2h --dead As --dead=Ah", "odds AA vs 77 --board Kd7h2h --dead AsAh"],
  ["rank As Ks --board Qs --board JsTs", "rank As Ks --board QsJsTs"],
  [
    "play war --seed 1 --seats random --seats low-first --names A --names B --levels beginner --levels advanced",
    "play war --seed 1 --seats random,low-first --names A,B --levels beginner,advanced",
  ],
  [
    "play holdem 0 --seed 1 --hands 1 --deal AsKd --deal 2c2h --stacks 50 --stacks 90",
    "play holdem 0 --seed 1 --hands 1 --deal AsKd/2c2h --stacks 50,90",
  ],
  [
    "arena tic-tac-toe --seed 1 --games 2 --bots random --bots tactical,perfect",
    "arena tic-tac-toe --seed 1 --games 2 --bots random,tactical,perfect",
  ],
])("repeated lists add up in %s", (repeated, once) => {
  expect(json(repeated)).toEqual(json(once));
});
