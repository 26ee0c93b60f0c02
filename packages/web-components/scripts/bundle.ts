import { minify } from "@swc/core";
import { build } from "esbuild";
import { compactTemplates } from "./compact-templates.ts";
import { creditsFor } from "./credits.ts";

/** A classic script in plain ASCII, which does nothing where there are no custom elements, as in Node. */
export async function bundle(entry: string): Promise<string> {
  const { outputFiles, warnings, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    target: "es2022",
    // With white space go the comments that tell the second minifier what it may drop.
    minifyIdentifiers: true,
    minifySyntax: true,
    legalComments: "none",
    plugins: [compactTemplates],
    metafile: true,
    write: false,
  });
  if (warnings.length > 0) throw new Error(`${entry} was bundled with warnings.`);
  const bundled = outputFiles.map(({ text }) => text).join("");
  // A second minifier finds what esbuild leaves, and SWC's result gzips best.
  const { code } = await minify(`if (globalThis.customElements) (() => { "use strict"; ${bundled} })();`, {
    ecma: 2022,
    compress: { passes: 3, sequences: false, keep_fargs: false },
    mangle: true,
    format: { asciiOnly: true, inlineScript: true },
  });
  return creditsFor(metafile) + code;
}
