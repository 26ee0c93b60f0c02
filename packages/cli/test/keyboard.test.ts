import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { file, folder } from "./command.ts";
import { inShell, inTerminal, KEYS } from "./terminal.ts";

const TYPED = "abcdefghijklmnopqrstuvwxyz0123456789ABCD";
const LEFT = "\x1b[D";
const BACKSPACE = "\x7f";

test("a pasted CR LF is one Enter, and two bare line feeds are two", async () => {
  const terminal = inTerminal("play dice 2 --save pasted.json");
  await terminal.shows("Press any key");
  terminal.press("\r\n\r\n\n\nq");
  expect(await terminal.exitCode).toBe(0);
  expect(JSON.parse(readFileSync(join(folder, "pasted.json"), "utf8")).moves).toHaveLength(4);
});

test.each([20, 45, 100])(
  "a long answer is drawn once, under all that was there, after a resize from 30 columns to %i",
  async (columns) => {
    const terminal = inTerminal("play tic-tac-toe", { cols: 30 });
    const unbroken = () => terminal.text().replace(/\s/g, "");
    await terminal.shows("square");
    await terminal.shows(/[?:]$/);
    const before = unbroken();
    terminal.press(TYPED);
    await expect.poll(unbroken, { timeout: 30_000 }).toBe(before + TYPED);
    const drawn = terminal.raw();
    terminal.resize(columns);
    await expect.poll(terminal.raw, { timeout: 30_000 }).not.toBe(drawn);
    terminal.press(`${LEFT.repeat(30)}${BACKSPACE}棋`);
    await expect.poll(unbroken, { timeout: 30_000 }).toBe(before + TYPED.replace("j", "棋"));
  },
);

test("a menu is drawn once after the window is narrowed", async () => {
  const terminal = inTerminal("", { rows: 40 });
  await terminal.shows("q: quit");
  terminal.resize(24);
  await terminal.shows(/Enter, or a *\nnumber/);
  expect(terminal.text().match(/Which game|Parlour:/g)).toEqual(["Parlour:", "Which game"]);
});

test("Ctrl-C as a key prints the record that could not be saved", async () => {
  mkdirSync(join(folder, "gone"));
  const terminal = inTerminal("play tic-tac-toe --save gone/game.json", { cols: 300 });
  await terminal.shows("which square");
  rmSync(join(folder, "gone"), { recursive: true });
  terminal.press(`5${KEYS.enter}`);
  await terminal.shows("Can't save");
  terminal.press(KEYS.ctrlC);
  expect(await terminal.exitCode).toBe(130);
  await terminal.shows('"moves":["b2"]');
});

test("Ctrl-C as a key stops a bot's endless loop", async () => {
  const bot = file(
    "loop.mjs",
    'export default { name: "loop", choose() { console.log("stuck"); for (;;); } };',
  );
  const terminal = inTerminal(`play tic-tac-toe --seats ./${bot},human`);
  await terminal.shows("stuck");
  terminal.press(KEYS.ctrlC);
  expect(await terminal.exitCode).toBe(130);
});

test.each([
  ["TERM", 143],
  ["HUP", 129],
])("SIG%s restores the terminal", async (signal, code) => {
  const shell = inShell();
  // An interactive shell would mend the terminal itself, so a plain one stands between.
  shell.press(
    `sh -c 'sh -c "echo pid \\$\\$; exec \\"$NODE\\" \\"$BIN\\" play dice"; echo "code $?"; stty -a'\r`,
  );
  await shell.shows("Press any key");
  process.kill(Number(/pid (\d+)/.exec(shell.text())[1]), `SIG${signal}`);
  await shell.shows(new RegExp(`code ${code}[^]*\\sicanon[^]*\\secho\\s`));
});

test("a terminal that hangs up ends the command by SIGHUP, after its clean-up", async () => {
  mkdirSync(join(folder, "hung"));
  const terminal = inTerminal("play dice --save hung/game.json", { stderrTo: "hung.txt" });
  await terminal.shows("Press any key");
  rmSync(join(folder, "hung"), { recursive: true });
  terminal.press(" ");
  await terminal.shows("Round 1");
  terminal.hangUp();
  expect(await terminal.exitCode).toBe(129);
  expect(readFileSync(join(folder, "hung.txt"), "utf8")).toContain('"moves":["roll"]');
});

test("narrowing the window draws no row of a long name again but the last, and nothing is rubbed out from a row's start", async () => {
  const terminal = inTerminal("play exploration", { cols: 30 });
  await terminal.shows("c: change");
  terminal.press(`c7${TYPED}`);
  await terminal.shows(/ABCD$/);
  const { length } = terminal.raw();
  terminal.resize(20);
  terminal.press(`${BACKSPACE}!`);
  await terminal.shows(/ABC!$/);
  // A terminal that keeps its cursor's row, as tmux does, may have pushed the first rows into its scrollback.
  expect(terminal.raw().slice(length)).not.toMatch(/name|abc/);
  expect(terminal.raw()).not.toContain("\r\x1b[J");
  expect(terminal.text().replace(/\s/g, "").split("[Explorer]:").slice(1)).toEqual([TYPED.replace("D", "!")]);
});
