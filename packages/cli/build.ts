import { rm } from "node:fs/promises";
import { build } from "esbuild";
import manifest from "./package.json" with { type: "json" };

// A bundle starts several times faster than the same modules loaded one by one.
await rm("dist", { recursive: true, force: true });
await build({
  entryPoints: {
    main: "src/main.ts",
    "bot-worker": "src/workers/bot.ts",
    "lab-worker": "src/workers/lab.ts",
  },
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
});
