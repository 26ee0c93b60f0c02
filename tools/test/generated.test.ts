import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { withFreshBlocks } from "../src/blocks.ts";
import { ROOT } from "../src/checkout.ts";
import { GENERATED, PAGES, read } from "../src/generated.ts";

test.each(Object.keys(GENERATED))("%s is up to date (if not: pnpm generate)", async (path) => {
  expect(read(path)).toBe(await GENERATED[path]());
});

test("a stale block is rewritten, and the text round it is left alone", async () => {
  const page = await withFreshBlocks("Before\n<!-- generated: chart dice -->\nold\n<!-- end -->\nAfter");
  expect(page).toMatch(/^Before\n.*\n\n```mermaid\nstateDiagram-v2[^]*: roll[^]*\nAfter$/);
  expect(page).not.toContain("old");
});

test.each(PAGES)("%s has no padding in its tables", (page) => {
  const prose = read(page).replace(/^```[^]*?^```/gm, "");
  expect(prose.match(/^\|.*( {2}\||\| {2}|-{4}:? ?\|).*/gm)).toBeNull();
});

test("every link to a heading finds it", () => {
  const anchorsIn = (page) =>
    [
      ...read(page)
        .replace(/^```[^]*?^```/gm, "")
        .matchAll(/^#+ (.*)/gm),
    ].map(([, heading]) =>
      heading
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, "")
        .replaceAll(" ", "-"),
    );
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\(([^):#]*)#([^)]+)\)/g)].map(([, file, anchor]) => ({
      page,
      target: file ? join(dirname(page), file) : page,
      anchor,
    })),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter(({ target, anchor }) => !anchorsIn(target).includes(anchor))).toEqual([]);
});

test("every link between the manual's files leads somewhere", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => join(dirname(page), target)),
  );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((path) => !existsSync(join(ROOT, path)))).toEqual([]);
});
