import { cp, rm } from "node:fs/promises";
import { build, type BuildOptions } from "rolldown";
import manifest from "./package.json" with { type: "json" };
import { writeCodeCache } from "./src/launch/code-cache.ts";

// A bundle starts several times faster than the same modules loaded one by one, and only CommonJS can have a code cache.
const COMMONJS = {
  format: "cjs",
  entryFileNames: "[name].cjs",
  chunkFileNames: "[name]-[hash].cjs",
  strict: true,
} as const;

// Text that is all ASCII is read faster. Names stay, for stack traces.
const MINIFY = { mangle: { keepNames: true }, compress: false, codegen: { asciiOnly: true } };

// The workers are built apart from the command, which would otherwise be split into a file for each piece that it
// shares with them.
const BUILDS: Pick<BuildOptions, "input" | "output" | "external">[] = [
  { input: "src/launch/launch.ts", output: COMMONJS },
  { input: "src/main.ts", output: COMMONJS },
  {
    input: {
      "bot-worker": "src/workers/bot.ts",
      "house-worker": "src/workers/house.ts",
      "lab-worker": "src/workers/lab.ts",
    },
    output: COMMONJS,
  },
  // The library throws its user's own copy of Parlour's errors.
  {
    input: { index: "src/index.ts", languages: "src/languages/index.ts" },
    external: (id) => Object.keys(manifest.peerDependencies).some((peer) => id.startsWith(peer)),
  },
];

await rm("dist", { recursive: true, force: true });
for (const { output, ...settings } of BUILDS) {
  await build({
    platform: "node",
    transform: { target: "node20.19" },
    external: Object.keys(manifest.dependencies),
    ...settings,
    output: {
      dir: "dist",
      minify: MINIFY,
      comments: { legal: true, annotation: false, jsdoc: false },
      ...output,
    },
  });
}
writeCodeCache("dist/main.cjs");
await cp("node_modules/@parlour/web-components/dist/pages", "dist/pages", { recursive: true });
