import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../src/checkout.ts";

/** What lint says of a checkout in which each file imports the next, for its types alone. */
function rulesBrokenBy(files) {
  const folder = mkdtempSync(join(tmpdir(), "parlour-imports-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [index, file] of [...files.entries()].reverse()) {
    const next = files[index + 1];
    const path = join(folder, "packages", file);
    const target = next?.startsWith("node:") ? next : next && `./${relative(dirname(file), next)}`;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, target ? `import type { Thing } from "${target}";` : "");
  }
  const words = ["packages", "--config", join(ROOT, ".dependency-cruiser.js"), "--output-type", "json"];
  const { stdout } = spawnSync(join(ROOT, "node_modules/.bin/depcruise"), words, { cwd: folder });
  return JSON.parse(stdout).summary.violations.map(({ rule }) => rule.name);
}

test.each([
  ["package-order", "core/src/index.ts", "bots/src/index.ts"],
  ["package-order", "table/src/index.ts", "cli/src/main.ts"],
  ["package-order", "web-components/src/index.ts", "cli/src/main.ts"],
  ["import-a-package-by-name", "cli/src/main.ts", "core/src/index.ts"],
  ["folder-order", "core/src/engine/chance/a.ts", "core/src/engine/runtime/b.ts"],
  ["folder-order", "cli/src/files/a.ts", "cli/src/main.ts"],
  ["folder-has-no-place-in-the-order", "cli/src/main.ts", "cli/src/new/a.ts"],
  ["no-game-imports-another", "core/src/games/war/a.ts", "core/src/games/dice/b.ts"],
  ["runs-in-browsers-too", "table/src/index.ts", "node:fs"],
  ["no-circles", "cli/src/files/a.ts", "cli/src/files/b.ts", "cli/src/files/a.ts"],
])("lint holds %s: %s may not import %s", (rule, ...files) => {
  expect(rulesBrokenBy(files)).toContain(rule);
});

test("lint lets imports run down the order", () => {
  expect(rulesBrokenBy(["core/src/games/war/a.ts", "core/src/pieces/b.ts", "core/src/basics/c.ts"])).toEqual(
    [],
  );
});
