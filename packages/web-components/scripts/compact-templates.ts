import { readFile } from "node:fs/promises";
import { minifyHTMLLiterals } from "@lit-labs/rollup-plugin-minify-html-literals/lib/minify-html-literals.js";
import type { Plugin } from "esbuild";

const minifyOptions = {
  // A template can't tell what will stand beside it, so white space shrinks to one space and never to none.
  conservativeCollapse: true,
  // Without its slash, an SVG shape would swallow the next one.
  keepClosingSlash: true,
};

/** Minifiers leave template literals alone, and ours are full of indented CSS and markup. */
export const compactTemplates: Plugin = {
  name: "compact-templates",
  setup(bundler) {
    bundler.onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      const source = await readFile(path, "utf8");
      const compacted = await minifyHTMLLiterals(source, { fileName: path, minifyOptions });
      return { contents: compacted?.code ?? source, loader: "ts" };
    });
  },
};
