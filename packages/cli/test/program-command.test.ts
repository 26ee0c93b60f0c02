import { spawnSync } from "node:child_process";
import { chmodSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { wordsOf } from "../src/runners/programs/command-words.ts";
import { startGroup } from "../src/runners/programs/process-group.ts";
import { BIN, file, folder } from "./command.ts";

const output = (program, ...words) => spawnSync(program, words, { encoding: "utf8" }).stdout.trim();

function pretendWindows() {
  const { platform } = process;
  Object.defineProperty(process, "platform", { value: "win32" });
  onTestFinished(() => Object.defineProperty(process, "platform", { value: platform }));
}

test("a backslash escapes, except on Windows, where it is part of a path", () => {
  expect(wordsOf(String.raw`./my\ bot`)).toEqual(["./my bot"]);
  pretendWindows();
  expect(wordsOf(String.raw`C:\bots\a.exe "\\host\Ada's files\\" '.\b c.py' d\ e`)).toEqual([
    "C:\\bots\\a.exe",
    "\\\\host\\Ada's files\\\\",
    ".\\b c.py",
    "d\\",
    "e",
  ]);
});

test("on Windows a program isn't detached, which would let it outlive the command", async () => {
  pretendWindows();
  const { stdout, ended, hold } = startGroup(["sh", "-c", "ps -o pgid= -p $$"]);
  hold(true);
  const [group] = await Promise.all([new Promise((resolve) => stdout.once("data", resolve)), ended]);
  expect(String(group).trim()).toBe(output("ps", "-o", "pgid=", "-p", process.pid));
});

test.each(["python", "py"])("a Python file runs with %s where python3 is no Python", (name) => {
  const bin = mkdtempSync(join(folder, "bin-"));
  symlinkSync(output("python3", "-c", "import sys; print(sys.executable)"), join(bin, name));
  symlinkSync("/bin/sh", join(bin, "sh"));
  writeFileSync(join(bin, "python3"), "#!/bin/sh\necho Python was not found; exit 49");
  chmodSync(join(bin, "python3"), 0o755);
  const bot = file("Ada's bot.py", `print('{"name":"found"}', flush=True)\nfor _ in open(0): pass`);
  const run = spawnSync(process.execPath, [BIN, "play", "tic-tac-toe", "--bot", `./${bot}`, "--json"], {
    cwd: folder,
    env: { PATH: bin },
    input: "q\n",
  });
  expect(JSON.parse(run.stdout).seats).toEqual(["human", "found"]);
});
