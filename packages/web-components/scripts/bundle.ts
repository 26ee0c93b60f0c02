import { readFile } from "node:fs/promises";
import { build, transform, transformSync, type Plugin } from "esbuild";
import { minify } from "terser";
import { slimXState } from "./slim-xstate.ts";

// An escape that CSS allows may be one that a template literal doesn't, so characters stay as they are.
const CSS = { loader: "css", minify: true, charset: "utf8" } as const;

/** Minifiers leave template literals alone, and ours are full of indented CSS and markup. */
const compactTemplates: Plugin = {
  name: "compact-templates",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = (await readFile(path, "utf8")).replace(
        /\bcss`([^`$]*)`/g,
        (_, rules: string) => `css\`${transformSync(rules, CSS).code.trim()}\``,
      );
      // Once the code's own white space has gone, every line break that is left is inside a template.
      const { code } = await transform(source, { loader: "ts", minifyWhitespace: true });
      return { contents: code.replace(/\n\s*/g, " ") };
    });
  },
};

/** A classic script in plain ASCII, which does nothing where there are no custom elements, as in Node. */
export async function bundle(entry: string): Promise<string> {
  const { outputFiles, warnings } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: true,
    legalComments: "none",
    plugins: [compactTemplates, slimXState()],
    write: false,
  });
  if (warnings.length > 0) throw new Error(`${entry} was bundled with warnings.`);
  const bundled = outputFiles.map(({ text }) => text).join("");
  // Terser's names and rewrites gzip better than esbuild's.
  const { code } = await minify(`if (globalThis.customElements) (() => { "use strict"; ${bundled} })();`, {
    ecma: 2020,
    compress: { passes: 3 },
    format: {
      ascii_only: true,
      preamble: "/*! Parlour. Includes Lit (BSD-3-Clause), and XState, Valibot and leven (MIT). */",
    },
  });
  if (code === undefined) throw new Error(`Terser gave no code for ${entry}.`);
  return code;
}
