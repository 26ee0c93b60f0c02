import { cp, rm } from "node:fs/promises";
import { build, type BuildOptions } from "rolldown";
import manifest from "./package.json" with { type: "json" };

const BUNDLES: Pick<BuildOptions, "input" | "external">[] = [
  // The command and its worker threads, which hold every package but those that can't be bundled.
  {
    input: [
      "src/main.ts",
      "src/runners/modules/bot-worker.ts",
      "src/online/house-worker.ts",
      "src/lab/lab-worker.ts",
      "src/lab/grade-worker.ts",
    ],
    external: Object.keys(manifest.dependencies),
  },
  // The library imports its user's own copy of Parlour, so that `instanceof` works on the errors that it throws.
  {
    input: { index: "src/index.ts", languages: "src/languages/index.ts", screen: "src/authoring.ts" },
    external: (id) => Object.keys(manifest.peerDependencies).some((peer) => id.startsWith(peer)),
  },
];

await rm("dist", { recursive: true, force: true });
for (const bundle of BUNDLES) {
  await build({
    ...bundle,
    platform: "node",
    transform: { target: "node20.19" },
    output: { dir: "dist", comments: { legal: true, annotation: false, jsdoc: false } },
  });
}
await cp("node_modules/@parlour/web-components/dist/pages", "dist/pages", { recursive: true });
