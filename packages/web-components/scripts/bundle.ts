import { minify } from "@swc/core";
import { build } from "esbuild";
import { compactTemplates } from "./compact-templates.ts";

/** A classic script in plain ASCII, which does nothing where there are no custom elements, as in Node. */
export async function bundle(entry: string): Promise<string> {
  const { outputFiles, warnings } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: true,
    legalComments: "none",
    plugins: [compactTemplates],
    write: false,
  });
  if (warnings.length > 0) throw new Error(`${entry} was bundled with warnings.`);
  const bundled = outputFiles.map(({ text }) => text).join("");
  // A second minifier finds what esbuild leaves, and SWC's result gzips best.
  const { code } = await minify(`if (globalThis.customElements) (() => { "use strict"; ${bundled} })();`, {
    ecma: 2022,
    compress: { passes: 3, sequences: false },
    mangle: true,
    format: { asciiOnly: true, inlineScript: true },
  });
  return `/*! Parlour. May include Lit and smol-toml (BSD-3-Clause); XState, Valibot, leven, noble and StableLib (MIT). */\n${code}`;
}
