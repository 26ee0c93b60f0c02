import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { file, folder, parlour } from "./command.ts";
import { inTerminal, KEYS } from "./terminal.ts";

const movesIn = (name) => JSON.parse(readFileSync(join(folder, name), "utf8")).moves;

/** Someone with a state folder of their own, which lasts from call to call. */
function newUser() {
  const env = { XDG_STATE_HOME: mkdtempSync(join(folder, "user-")) };
  const kept = join(env.XDG_STATE_HOME, "parlour", "unfinished");
  return {
    kept,
    finished: join(kept, "..", "finished"),
    entries: () => (existsSync(kept) ? readdirSync(kept) : []),
    open: (call) => inTerminal(call, { env, cols: 200 }),
    /** Types `keys` at the first prompt, and gives the screen once the command has ended. */
    async play(call, keys, exitCode = 0) {
      const terminal = this.open(call);
      await terminal.shows(/q: quit|which square/);
      terminal.press(keys);
      expect(await terminal.exitCode).toBe(exitCode);
      return terminal;
    },
  };
}

test("q keeps a match and says how to go on, resume does, and a finished one is no longer offered", async () => {
  const user = newUser();
  await (await user.play("play tic-tac-toe", "1\r4\r2\rq")).shows(/To go on: parlour resume$/);
  await (await user.play("resume", "5\r3\rn")).shows(/goes on after move 3[^]*Player 1 wins[^]*Play again/);
  expect(user.entries()).toEqual([]);
  const terminal = user.open("resume");
  expect(await terminal.exitCode).toBe(1);
  await terminal.shows("No unfinished match is kept");
});

test.each(["n", "q"])(
  "after %s a finished match is kept, and the command that is shown reviews it",
  async (key) => {
    const terminal = await newUser().play("play tic-tac-toe", `1\r4\r2\r5\r3\r${key}`);
    await terminal.shows(/To review this match:\n +parlour replay \S+\.json$/);
    const { status, stdout } = parlour(/parlour (replay .*)$/.exec(terminal.text())[1]);
    expect([status, stdout]).toEqual([0, expect.stringContaining("Player 1 wins")]);
  },
);

test("only the last twenty finished matches stay, with whatever else is in their folder", async () => {
  const user = newUser();
  const earlier = Array.from({ length: 22 }, (_, day) => `dice-2020-01-${day + 10}T000000.000Z.json`);
  mkdirSync(user.finished, { recursive: true });
  mkdirSync(user.kept);
  for (const [time, name] of ["mine.json", ...earlier].entries()) {
    writeFileSync(join(user.finished, name), "");
    utimesSync(join(user.finished, name), time, time);
  }
  writeFileSync(join(user.kept, "resumed.path"), join(user.finished, earlier[0]));
  await user.play("play tic-tac-toe", "1\r4\r2\r5\r3\rn");
  expect(readdirSync(user.finished).sort()).toEqual([
    earlier[0],
    ...earlier.slice(3),
    "mine.json",
    expect.stringMatching(/^tic-tac-toe-/),
  ]);
});

test("a finished match that can't be moved stays where it is", async () => {
  const user = newUser();
  mkdirSync(user.kept, { recursive: true });
  writeFileSync(user.finished, "");
  await (await user.play("play tic-tac-toe", "1\r4\r2\r5\r3\rn")).shows(/parlour replay \S+unfinished/);
  expect(JSON.parse(readFileSync(join(user.kept, user.entries()[0]), "utf8")).moves).toHaveLength(5);
});

test("a match that the first release kept goes on, and is kept when it ends", async () => {
  const user = newUser();
  const record = {
    version: 1,
    game: "tic-tac-toe",
    seed: "123456",
    seats: ["human", "human"],
    moves: ["a1", "a2"],
  };
  mkdirSync(user.kept, { recursive: true });
  writeFileSync(join(user.kept, "tic-tac-toe-2026-01-01T000000.000Z.json"), JSON.stringify(record));
  await (await user.play("resume", "2\r5\r3\rn")).shows(/seed 123456\) goes on[^]*parlour replay/);
  expect([user.entries(), readdirSync(user.finished).length]).toEqual([[], 1]);
});

test("a match that gives way is still there: the menu continues the last, and lists the earlier", async () => {
  const user = newUser();
  await user.play("play tic-tac-toe", "1\r4\rq");
  await user.play("play dice", "xxxq");
  await user.play("play war", "q");
  expect(user.entries()).toHaveLength(2);

  const menu = user.open("");
  await menu.shows(/> c +Continue Dice, after 3 moves\n +1 +War/);
  menu.press("e");
  await menu.shows(/> 1 +Tic-tac-toe, after 2 moves/);
  menu.press("12\rq");
  expect(await menu.exitCode).toBe(0);
  await (await user.play("", "cq")).shows(/Tic-tac-toe \(seed \w+\) goes on after move 3/);
  expect(user.entries()).toHaveLength(2);
});

test("Ctrl-C keeps the match too, with its score", async () => {
  const user = newUser();
  const terminal = user.open("play tic-tac-toe");
  await terminal.shows("which square");
  terminal.press("1\r4\r2\r5\r3\ryes\r9\r");
  await terminal.shows("on c3");
  terminal.press(KEYS.ctrlC);
  expect(await terminal.exitCode).toBe(130);
  await terminal.shows("To go on: parlour resume");
  await (await user.play("resume", "q")).shows("Game 2. Score: Player 1 has 1");
});

test("between games, a match with a running score is kept until the answer is no", async () => {
  const user = newUser();
  const game = "1\r4\r2\r5\r3\r";
  await user.play("play tic-tac-toe", `${game}q`);
  expect(user.entries()).toEqual([]);
  await (await user.play("play tic-tac-toe", `${game}yes\r${game}q`)).shows("To go on");
  await (await user.play("", "cn")).shows("Player 1 has 2");
  expect(user.entries()).toEqual([]);
});

test("save moves a match to the player's file, never over another, and resume still finds it", async () => {
  const user = newUser();
  const taken = file("taken.json", "mine");
  const terminal = await user.play(
    "play dice",
    `xsave\rsave ${taken}\rsave no/such.json\rsave My game.json\rxq`,
  );
  await terminal.shows(/Name a file[^]*exists already[^]*no such file[^]*parlour resume 'My game.json'$/);
  expect(readFileSync(join(folder, taken), "utf8")).toBe("mine");
  expect(user.entries()).toEqual([expect.stringMatching(/\.path$/)]);
  await user.play("resume", "xq");
  expect(movesIn("My game.json")).toHaveLength(3);
});

test("a player's own save outlives its match", async () => {
  const user = newUser();
  await user.play("play tic-tac-toe", "1\r4\r2\r5\r3\rsave won.json\rn");
  expect([movesIn("won.json").length, user.entries()]).toEqual([5, []]);
});

test("the way to go on names the modules that a record can't", async () => {
  const bot = file("first.mjs", 'export default { name: "first", choose: ({ moves }) => moves[0] };');
  const user = newUser();
  const terminal = await user.play(`play tic-tac-toe --bot ./${bot}`, "5\rq");
  await terminal.shows("To go on: parlour resume --seats human,./first.mjs");
  await (await user.play("resume --seats human,./first.mjs", "q")).shows("goes on after move 2");
});

test("a spoilt entry is left alone, and doesn't keep the menu from opening", async () => {
  const user = newUser();
  await user.play("play dice", "xq");
  writeFileSync(join(user.kept, "spoilt.json"), "{");
  await (await user.play("", "cq")).shows(/Continue Dice[^]*To go on: parlour resume \S+dice-/);
  expect(user.entries()).toContain("spoilt.json");
});

test("a state folder that can't be written is told of once, and ends no game", async () => {
  const terminal = inTerminal("play dice", { env: { XDG_STATE_HOME: join(folder, file("plain", "")) } });
  await terminal.shows("Press any key");
  terminal.press("xxq");
  expect(await terminal.exitCode).toBe(0);
  await terminal.shows("Round 2");
  expect(terminal.text().match(/can't be kept|To go on/g)).toEqual(["can't be kept"]);
});

test("a pipe writes nothing unasked, and nor does a game that is only watched", async () => {
  expect(parlour("play tic-tac-toe", ["1", "q"]).stdout).not.toContain("resume");
  parlour("play tic-tac-toe", ["1", "save piped.json", "2", "q"]);
  expect([movesIn("piped.json"), existsSync(process.env.XDG_STATE_HOME)]).toEqual([["a1", "b1"], false]);
  const user = newUser();
  const watched = user.open("play war 0");
  await watched.shows("Battle 1");
  watched.press("q");
  expect([await watched.exitCode, user.entries()]).toEqual([0, []]);
});
