import { cp, rm } from "node:fs/promises";
import { build, type BuildOptions } from "esbuild";
import manifest from "./package.json" with { type: "json" };

// A bundle starts several times faster than the same modules loaded one by one. The workers are built apart from the
// command, which would otherwise be split into a file for each piece that it shares with them.
const BUILDS: BuildOptions[] = [
  // A chunk holds the files that the same entry points reach. With every file importing the program, all that start-up
  // needs is one chunk, and not some thirty.
  { entryPoints: { main: "src/main.ts" }, inject: ["src/program.ts"] },
  {
    entryPoints: {
      "bot-worker": "src/workers/bot.ts",
      "house-worker": "src/workers/house.ts",
      "lab-worker": "src/workers/lab.ts",
    },
  },
  // The library throws its user's own copy of Parlour's errors.
  { entryPoints: { index: "src/index.ts" }, external: Object.keys(manifest.peerDependencies) },
];

await rm("dist", { recursive: true, force: true });
for (const settings of BUILDS) {
  await build({
    outdir: "dist",
    bundle: true,
    splitting: true,
    minifyWhitespace: true,
    minifySyntax: true,
    format: "esm",
    platform: "node",
    target: "node20.19",
    external: Object.keys(manifest.dependencies),
    // commander is CommonJS, and requires Node's own modules.
    banner: {
      js: 'const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);',
    },
    ...settings,
  });
}
await cp("node_modules/@parlour/web-components/dist/pages", "dist/pages", { recursive: true });
