import { resolve } from "node:path";
import { minify } from "@swc/core";
import { build } from "esbuild";
import { compactTemplates } from "./compact-templates.ts";
import { creditsFor } from "./credits.ts";

/** What a script can do without. */
export interface Trimmings {
  /** Leaves out whatever is only `FOR_ANY_GAME`. */
  readonly isOpenGame?: boolean;
  /** Leaves out every call to `console`. */
  readonly isSilent?: boolean;
}

/** A classic script in plain ASCII, which does nothing where there are no custom elements, as in Node. */
export async function bundle(
  entry: string,
  { isOpenGame = false, isSilent = false }: Trimmings = {},
): Promise<string> {
  const { outputFiles, warnings, metafile } = await build({
    // A game gzips better with Lit ahead of it than in the middle of it.
    stdin: {
      contents: `${isOpenGame ? 'import "lit";' : ""} import ${JSON.stringify(resolve(entry))};`,
      resolveDir: import.meta.dirname,
    },
    bundle: true,
    format: "esm",
    target: "es2022",
    // With white space go the comments that tell the second minifier what it may drop.
    minifyIdentifiers: true,
    minifySyntax: true,
    define: { "globalThis.PARLOUR_OPEN_GAME": String(isOpenGame) },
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
    compress: { passes: 3, sequences: false, keep_fargs: false, drop_console: isSilent },
    mangle: true,
    format: { asciiOnly: true, inlineScript: true },
  });
  return creditsFor(metafile) + code;
}
