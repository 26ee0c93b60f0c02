import { resolve } from "node:path";

const loaded = new Map<string, Promise<unknown>>();

export function isModulePath(word: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/.test(word);
}

/** Runs a JavaScript or TypeScript file, once however often it is named. */
export function loadDefaultExport(path: string): Promise<unknown> {
  const file = resolve(path);
  if (!loaded.has(file))
    loaded.set(
      file,
      import("./run-module.ts").then(({ runModule }) => runModule(path, file)),
    );
  return Promise.resolve(loaded.get(file));
}
