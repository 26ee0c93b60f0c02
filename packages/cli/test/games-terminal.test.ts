import { expect, test } from "vitest";
import { file } from "./command.ts";
import { inTerminal, KEYS } from "./terminal.ts";

test("bare parlour is a menu that shows the game's settings, offers its bots by strength, and then plays it", async () => {
  const terminal = inTerminal("");
  await terminal.shows(/> 1 +War/);
  terminal.press(`${KEYS.down}${KEYS.down}\rc1never\r\r\r\r`);
  await terminal.shows(/1 +Perfect \(hardest\)\n.*Thinker \(hard\)\n[^]*Computer \(easiest\)/);
  terminal.press("1");
  await terminal.shows(
    /"never" is not retry or forfeit[^]*parlour play tic-tac-toe 1 --bot perfect[^]*which square/,
  );
  terminal.press("1\r");
  await terminal.shows("Perfect puts an O on b2");
  terminal.press("q\r");
  expect(await terminal.exitCode).toBe(0);
});

test.each([
  ["q", 0],
  [KEYS.ctrlC, 130],
])("%j leaves the menu with exit code %i", async (key, exitCode) => {
  const terminal = inTerminal("");
  await terminal.shows("Which game?");
  terminal.press(key);
  expect(await terminal.exitCode).toBe(exitCode);
});

test("arrow keys walk, Shift throws, and either answers the second question", async () => {
  const terminal = inTerminal(
    `play exploration --name Ada --stones 2 --map ${file("arrows.txt", ". * .\n. * .")}`,
  );
  await terminal.shows("arrow key");
  terminal.press(`${KEYS.right}\x1b[1;2C${KEYS.down}p\r${KEYS.right}${KEYS.right.repeat(3)}`);
  await terminal.shows(/disarms a mine at b1[^]*disarms a mine at b2[^]*Play again/);
  expect(terminal.text()).toMatch(/reaching the exit/);
});

test.each(["dice --counter 2", "tic-tac-toe", "high-card", "poker", "exploration --bot beeline"])(
  "%s fits a window of 40 columns, with no colour under NO_COLOR",
  async (game) => {
    const terminal = inTerminal(`play ${game} 0 --seed 1`, { cols: 40, env: { NO_COLOR: "1" } });
    await terminal.shows("seed 1");
    terminal.press(" ".repeat(50));
    expect(await terminal.exitCode).toBe(0);
    expect(terminal.overflows()).toBe(false);
    expect(terminal.raw()).not.toMatch(/\[\d+m/);
  },
);

test("a long run shows its progress, and Ctrl-C prints what was finished", async () => {
  const terminal = inTerminal("simulate war --games 50000000");
  await terminal.shows(/of 50,000,000 games, about \d+ \w+ left/);
  terminal.press(KEYS.ctrlC);
  expect(await terminal.exitCode).toBe(130);
  await terminal.shows(/Stopped after ([\d,]+) of 50,000,000 games[^]*War: \1 games[^]*Seat 1/);
});

test("at a prompt for any key, help, hint and undo can be typed, and play nothing", async () => {
  const terminal = inTerminal("play dice --seed 1");
  await terminal.shows("Press any key");
  terminal.press("xxhelp\rhint\rundo\r");
  await terminal.shows(/Round 2[^]*Takes back your last move[^]*nothing to decide[^]*Back to move 2/);
  expect(terminal.text()).not.toContain("Round 3");
});

test("a narrow window gets a wide board in strips, and a wide table as lists", async () => {
  const board = inTerminal("play exploration 0 --columns 20 --rows 2 --max-moves 1", { cols: 36 });
  await board.shows(/a +b .* j\n +┌─+┐\n 1 [S@].*┊\n[^]* k +l .* t\n +┌─+┐\n 1 ┊.*│\n 2 ┊.*E/);
  const arena = inTerminal("arena tic-tac-toe --bots perfect,random --games 10", { cols: 36 });
  await arena.shows(/\nperfect\n {2}Score +[\d.]+%\n {2}95% interval/);
});
