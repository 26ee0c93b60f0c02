import { expect, test } from "vitest";
import { json } from "./command.ts";
import { inShell, inTerminal, KEYS } from "./terminal.ts";

const DEAL = "play war --deal AhKsQs/2c3c4c";
const RED = "\x1b[31m";

test("any key flips, and the cards are drawn in colour with everyone's counts", async () => {
  const terminal = inTerminal(DEAL);
  await terminal.shows("Press any key to flip");
  terminal.press("x");
  await terminal.shows(/│A {4}│ +│2 {4}│\n│ {2}♥ {2}│ +│ {2}♣ {2}│[^]*4 cards {2}▲ battle +2 cards/);
  expect(terminal.raw()).toContain(`${RED}A`);
  terminal.press(`${KEYS.up}${KEYS.enter}n${KEYS.enter}`);
  expect(await terminal.exitCode).toBe(0);
  await terminal.shows("Player wins the game with 6 cards");
});

test("one key plays the rest out, in place, to the same end as any other way", async () => {
  const [{ view }] = json("play war 0 --seed 1 --max-battles 40");
  const terminal = inTerminal("play war --seed 1 --max-battles 40");
  await terminal.shows("Press any key");
  terminal.press("a");
  await terminal.shows("Play again?");
  expect(terminal.text().match(/Battle \d+/g)).toEqual(["Battle 40"]);
  expect(terminal.text()).toContain(`Player has`);
  expect(terminal.text()).toContain(`${view.cardCounts[0]} cards`);
});

test("a key takes a play-out back, and q ends it", async () => {
  const terminal = inTerminal("play war --deal JK/JK --max-battles 100000");
  await terminal.shows("Press any key");
  terminal.press("a");
  await terminal.shows(/Battle \d\d/);
  terminal.press(" ");
  await terminal.shows(/Press any key to flip.*$/);
  terminal.press("aq");
  expect(await terminal.exitCode).toBe(0);
});

test("NO_COLOR leaves the drawing and takes the colours", async () => {
  const terminal = inTerminal(DEAL, { env: { NO_COLOR: "1" } });
  await terminal.shows("Press any key");
  terminal.press(" ");
  await terminal.shows("♥");
  expect(terminal.raw()).not.toMatch(/\[\d+m/);
});

test("eight players fit a narrow window", async () => {
  const terminal = inTerminal("play war --players 8 --levels advanced --until last-standing --seed 1", {
    cols: 30,
  });
  await terminal.shows("Press any key");
  terminal.press(`${" ".repeat(12)}q`);
  expect(await terminal.exitCode).toBe(0);
  await terminal.shows(/face\sdown/);
  expect(terminal.overflows()).toBe(false);
});

test("Ctrl-D ends the input and plays nothing", async () => {
  const terminal = inTerminal(DEAL);
  await terminal.shows("Press any key");
  terminal.press(KEYS.ctrlD);
  expect(await terminal.exitCode).toBe(1);
  await terminal.shows("ended in mid-game, at move 1");
});

test("Ctrl-Z suspends and plays nothing, and Ctrl-C exits with 130 and restores the terminal", async () => {
  const shell = inShell();
  shell.press(`parlour ${DEAL}\r`);
  await shell.shows("Press any key");
  shell.press(KEYS.ctrlZ);
  await shell.shows(/Stopped[^]*shell>$/);
  shell.press('fg; echo "code $?"; stty -a\r');
  await shell.shows(/Stopped[^]*Press any key/);
  shell.press(" ");
  await shell.shows("Battle 1");
  shell.press(KEYS.ctrlC);
  await shell.shows(/code 130[^]*\sicanon[^]*\secho\s/);
  expect(shell.text()).not.toContain("Battle 2");
});
