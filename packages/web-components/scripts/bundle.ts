import { build } from "esbuild";
import { creditsFor } from "./credits.ts";

/** A classic script in ASCII, which does nothing where there are no custom elements, as in Node. */
export async function bundle(entry: string): Promise<string> {
  const { outputFiles, warnings, metafile } = await build({
    entryPoints: [entry],
    bundle: true,
    format: "iife",
    target: "es2022",
    minify: true,
    banner: { js: 'if (globalThis.customElements) (() => { "use strict";' },
    footer: { js: "})();" },
    legalComments: "none",
    metafile: true,
    write: false,
  });
  if (warnings.length > 0) throw new Error(`${entry} was bundled with warnings.`);
  return creditsFor(metafile) + inAscii(outputFiles.map(({ text }) => text).join(""));
}

/** So that it can be pasted into a page of any encoding. esbuild escapes strings, but not patterns or tagged templates. */
function inAscii(script: string): string {
  return script.replace(
    /[\u0080-\uffff]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
