import { build } from "esbuild";
import { minify } from "terser";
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
  // Terser's names and rewrites gzip better than esbuild's.
  const { code } = await minify(`if (globalThis.customElements) (() => { "use strict"; ${bundled} })();`, {
    ecma: 2020,
    compress: { passes: 3, keep_fargs: false, unsafe_arrows: true, unsafe_methods: true },
    format: {
      ascii_only: true,
      preamble: "/*! Parlour. Includes Lit (BSD-3-Clause), and XState, Valibot, leven and noble (MIT). */",
    },
  });
  if (code === undefined) throw new Error(`Terser gave no code for ${entry}.`);
  return code;
}
