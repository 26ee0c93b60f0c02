import { spawnSync } from "node:child_process";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { wrapAnsi } from "fast-wrap-ansi";
import { expect, test } from "vitest";
import { cacheOf, writeCodeCache } from "../src/launch/code-cache.ts";
import { wrap } from "../src/terminal/text.ts";
import { file, folder } from "./command.ts";

test("a file runs from its code cache, and from its source if the cache is spoilt or missing", () => {
  const saying = (word) => `function word() { return "${word}"; } console.log(word());`;
  const main = join(folder, file("main.cjs", saying("cached")));
  cpSync(new URL("../dist/launch.cjs", import.meta.url), join(folder, "launch.cjs"));
  const said = () => spawnSync(process.execPath, ["launch.cjs"], { cwd: folder, encoding: "utf8" }).stdout;

  writeCodeCache(main);
  // V8 compares only the length of the source, so this shows which of the two ran.
  writeFileSync(main, saying("source"));
  expect(said()).toBe("cached\n");
  writeFileSync(cacheOf(main), "spoilt");
  expect(said()).toBe("source\n");
  rmSync(cacheOf(main));
  expect(said()).toBe("source\n");
});

test.each(["Turn up cards, and the highest takes them. A tie means war.", " two  spaces and a tail "])(
  "plain text wraps as the library would wrap it: %s",
  (text) => {
    for (let width = 1; width < text.length; width++)
      expect(wrap(text, width)).toEqual(wrapAnsi(text, width, { hard: true }).split("\n"));
  },
);
