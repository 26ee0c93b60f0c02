import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ROOT } from "../src/checkout.ts";

/** A rule, and files that break it by each importing the next, for its types alone. */
const BREACHES = [
  ["package-order", "core/src/index.ts", "bots/src/index.ts"],
  ["package-order", "table/src/index.ts", "cli/src/main.ts"],
  ["package-order", "web-components/src/index.ts", "cli/src/main.ts"],
  ["import-a-package-by-name", "cli/src/main.ts", "core/src/index.ts"],
  ["folder-order", "core/src/engine/chance/a.ts", "core/src/engine/runtime/b.ts"],
  ["folder-order", "cli/src/files/a.ts", "cli/src/main.ts"],
  ["folder-has-no-place-in-the-order", "cli/src/main.ts", "cli/src/new/a.ts"],
  ["no-game-imports-another", "core/src/games/war/a.ts", "core/src/games/dice/b.ts"],
  ["a-game-uses-only-what-is-public", "core/src/games/war/a.ts", "core/src/basics/b.ts"],
  ["a-game-uses-only-what-is-public", "cli/src/games/war/a.ts", "core/dist/internal.ts"],
  ["only-the-list-imports-a-game", "cli/src/play/a.ts", "cli/src/games/war/b.ts"],
  ["runs-in-browsers-too", "table/src/index.ts", "node:fs"],
  ["no-circles", "cli/src/files/a.ts", "cli/src/files/b.ts", "cli/src/files/a.ts"],
];
const IN_ORDER = ["core/src/ranking/a.ts", "core/src/pieces/b.ts", "core/src/basics/c.ts"];
const CHAINS = [IN_ORDER, ...BREACHES.map(([, ...files]) => files)];

let violations;

/** Lint is slow to start, so all the chains lie in one checkout, and each file bears the number of its own. */
beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), "parlour-imports-"));
  for (const [number, chain] of CHAINS.entries()) {
    const files = chain.map((file) => file.replace(".ts", `-${number}.ts`));
    for (const [index, file] of [...files.entries()].reverse()) {
      const next = files[index + 1];
      const path = join(folder, "packages", file);
      const target = next?.startsWith("node:") ? next : next && `./${relative(dirname(file), next)}`;
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, target ? `import type { Thing } from "${target}";` : "");
    }
  }
  const words = ["packages", "--config", join(ROOT, ".dependency-cruiser.js"), "--output-type", "json"];
  const { stdout } = spawnSync(join(ROOT, "node_modules/.bin/depcruise"), words, { cwd: folder });
  ({ violations } = JSON.parse(stdout).summary);
  return () => rmSync(folder, { recursive: true });
}, 120_000);

function rulesBrokenBy(files) {
  const number = CHAINS.findIndex((chain) => String(chain) === String(files));
  return violations.filter(({ from }) => from.endsWith(`-${number}.ts`)).map(({ rule }) => rule.name);
}

test.each(BREACHES)("lint holds %s: %s may not import %s", (rule, ...files) => {
  expect(rulesBrokenBy(files)).toContain(rule);
});

test("lint lets imports run down the order", () => {
  expect(rulesBrokenBy(IN_ORDER)).toEqual([]);
});

test.each(readdirSync(join(ROOT, "packages")))("%s has at most one internal entry point", (name) => {
  const { exports } = JSON.parse(readFileSync(join(ROOT, "packages", name, "package.json"), "utf8"));
  expect(
    Object.keys(exports).filter((path) => path.startsWith("./internal") && path !== "./internal"),
  ).toEqual([]);
});
