import { Console } from "node:console";
import { readFileSync, realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { isMainThread } from "node:worker_threads";
import { messageOf } from "@parlour/core/internal";
import { DataError } from "../../terminal/errors.ts";
import { fileProblem } from "../../files/bytes.ts";
import { withSystemInterrupt } from "../../terminal/interrupt.ts";
import { onBehalfOf, failIfNeverSettled } from "../threads/owners.ts";

/** What a module may import without installing it. */
const LENT_PACKAGES: Record<string, () => Promise<object>> = {
  "@parlour/bots": () => import("@parlour/bots"),
  "@parlour/cli/screen": () => import("../../authoring.ts"),
  "@parlour/core": () => import("@parlour/core"),
  "@parlour/core/fr": () => import("@parlour/core/fr"),
  "@parlour/core/exploration": () => import("@parlour/core/exploration"),
  "@parlour/core/holdem": () => import("@parlour/core/holdem"),
  xstate: () => import("xstate"),
};

/** Gives its exports, of which one is the default. `path` is how the call named `file`. */
export async function runModule(path: string, file: string, copy: number): Promise<Record<string, unknown>> {
  try {
    statSync(file);
  } catch (error) {
    throw fileProblem(path, error);
  }
  // Only a game runs here, outside any `Thread`, because every screen calls it. What it logs must stay out of --json.
  if (isMainThread) globalThis.console = new Console(process.stderr);
  const importing = async (): Promise<{ default?: unknown }> =>
    failIfNeverSettled(
      onBehalfOf(path, () => importModule(file, copy)),
      new Error("it awaits something that never comes."),
    );
  const exports = await withSystemInterrupt(importing).catch((error: unknown) => {
    const [complaint] = messageOf(error).trim().split("\nRequire stack:");
    throw new DataError(`${path} doesn't load: ${complaint?.replace(/\s+/g, " ") ?? ""}`);
  });
  if (!Object.hasOwn(exports, "default")) throw new DataError(`${path} has no default export.`);
  return exports;
}

/**
 * Node loads what it can by itself, which is quicker. jiti adds TypeScript, the lent packages, and ES modules named
 * `.js` whatever their package.json says, where Node would warn or refuse.
 */
async function importModule(file: string, copy: number): Promise<{ default?: unknown }> {
  // Node keeps an ES module by its whole address, and a CommonJS one by its file.
  const address = pathToFileURL(file).href + (copy > 0 ? `?copy=${copy}` : "");
  if (copy > 0) Reflect.deleteProperty(createRequire(file).cache, realpathSync(file));
  if (/\.[cm]js$/.test(file)) {
    try {
      return (await import(address)) as object;
    } catch (error) {
      const { code = "" } = Object(error) as NodeJS.ErrnoException;
      if (!/MODULE_NOT_FOUND|UNKNOWN_FILE_EXTENSION/.test(code) && !(error instanceof SyntaxError))
        throw error;
    }
  }
  const { createJiti } = await import("jiti");
  const virtualModules: Record<string, object> = {};
  for (const [name, lend] of Object.entries(LENT_PACKAGES)) {
    if (!isInstalled(name, file)) virtualModules[name] = await lend();
  }
  const jiti = createJiti(file, { virtualModules, interopDefault: false, moduleCache: copy === 0 });
  if (copy === 0) return jiti.import(file);
  // Left to choose, jiti might hand the file to Node, which has it already.
  const settings = { filename: realpathSync(file), async: true, forceTranspile: true };
  return (await jiti.evalModule(readFileSync(file, "utf8"), settings)) as object;
}

function isInstalled(name: string, importer: string): boolean {
  try {
    return Boolean(createRequire(importer).resolve(name));
  } catch {
    return false;
  }
}
