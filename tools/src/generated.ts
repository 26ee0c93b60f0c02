import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { commandReport, libraryReport } from "./api-report.ts";
import { withFreshBlocks } from "./blocks.ts";
import { formattedJson, ROOT } from "./checkout.ts";
import { recordJsonSchema } from "./record-schema.ts";

export const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}/README.md`),
  ...readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

export function read(path: string): string {
  return readFileSync(join(ROOT, path), "utf8");
}

/** Each checked-in file that is wholly or partly generated, and how to get what it should hold. */
export const GENERATED: Record<string, () => string | Promise<string>> = {
  ...Object.fromEntries(PAGES.map((page) => [page, () => withFreshBlocks(read(page))])),
  "packages/core/record.schema.json": () => formattedJson(recordJsonSchema()),
  "api/core.md": () => libraryReport("core", "dist/index.d.ts"),
  "api/core-fr.md": () => libraryReport("core", "dist/fr.d.ts"),
  "api/core-testing.md": () => libraryReport("core", "dist/testing/index.d.ts"),
  "api/bots.md": () => libraryReport("bots", "dist/index.d.ts"),
  "api/web-components.md": () => libraryReport("web-components", "dist/modules/index.d.ts"),
  "api/web-components-languages.md": () =>
    libraryReport("web-components", "dist/modules/languages/index.d.ts"),
  "api/cli-library.md": () => libraryReport("cli", "dist/types/index.d.ts"),
  "api/cli-screen.md": () => libraryReport("cli", "dist/types/authoring.d.ts"),
  "api/cli-languages.md": () => libraryReport("cli", "dist/types/languages/index.d.ts"),
  "api/cli.md": commandReport,
};
