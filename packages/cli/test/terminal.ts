import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import xterm from "@xterm/headless";
import pty from "node-pty";
import { expect, onTestFinished, vi } from "vitest";
import { BIN, COMMAND, folder, wordsOf } from "./command.ts";

export const KEYS = {
  enter: "\r",
  escape: "\x1b",
  up: "\x1b[A",
  down: "\x1b[B",
  left: "\x1b[D",
  right: "\x1b[C",
  ctrlC: "\x03",
  ctrlD: "\x04",
  ctrlZ: "\x1a",
};

/** Runs the built command in a pseudo-terminal, whose screen is kept by a real terminal emulator. */
export function inTerminal(call, settings) {
  const words = [...COMMAND, ...wordsOf(call)];
  if (!settings?.stderrTo) return open(process.execPath, words, settings);
  return open("sh", ["-c", `exec "$@" 2>${settings.stderrTo}`, "sh", process.execPath, ...words], settings);
}

/** An interactive shell in which `parlour` runs the built command, for job control and the terminal's modes. */
export function inShell() {
  const shell = open("bash", ["--norc", "--noprofile"], {
    env: { PS1: "shell> ", NODE: process.execPath, SEEDS: COMMAND[0], BIN },
  });
  shell.press(`alias parlour='"$NODE" "$SEEDS" "$BIN"'\r`);
  return shell;
}

function open(program, words, { cols = 80, rows = 24, env } = {}) {
  const emulator = new xterm.Terminal({ cols, rows, scrollback: 20_000, allowProposedApi: true });
  const child = pty.spawn(program, words, {
    cols,
    rows,
    cwd: folder,
    name: "xterm",
    env: {
      PATH: process.env.PATH,
      XDG_DATA_HOME: process.env.XDG_DATA_HOME,
      XDG_STATE_HOME: mkdtempSync(join(folder, "state-")),
      ...env,
    },
  });
  let raw = "";
  child.onData((data) => {
    raw += data;
    emulator.write(data);
  });
  const exitCode = new Promise((resolve) =>
    child.onExit((exit) => resolve(exit.signal ? 128 + exit.signal : exit.exitCode)),
  );
  onTestFinished(() => child.kill("SIGKILL"));

  const lines = () =>
    Array.from({ length: emulator.buffer.active.length }, (_, row) => emulator.buffer.active.getLine(row));
  const text = () =>
    lines()
      .map((line) => line.translateToString(true))
      .join("\n")
      .trimEnd();
  return {
    exitCode,
    /** The screen and all that has scrolled off it. */
    text,
    raw: () => raw,
    /** A command that is printed to be copied is left for the terminal to wrap. */
    overflows: () =>
      lines().some(
        (line, row, all) =>
          !line.isWrapped && all[row + 1]?.isWrapped && !line.translateToString().startsWith("  parlour "),
      ),
    press: (keys) => child.write(keys),
    hangUp: () => child.destroy(),
    resize(columns) {
      // As most terminals do.
      emulator.options.reflowCursorLine = true;
      emulator.resize(columns, rows);
      child.resize(columns, rows);
    },
    shows: (pattern) => vi.waitFor(() => expect(text()).toMatch(pattern), { timeout: 30_000, interval: 20 }),
  };
}
