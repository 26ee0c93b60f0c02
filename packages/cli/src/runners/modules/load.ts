import { resolve } from "node:path";

export type Exports = Readonly<Record<string, unknown>>;

const loaded = new Map<string, Promise<Exports>>();

export function isModulePath(word: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/.test(word);
}

/** Runs a JavaScript or TypeScript file, once however often it is named. Each other `copy` runs it again, with variables of its own. */
export function loadModule(path: string, copy = 0): Promise<Exports> {
  const file = resolve(path);
  const key = `${copy} ${file}`;
  const loading =
    loaded.get(key) ?? import("./run-module.ts").then(({ runModule }) => runModule(path, file, copy));
  loaded.set(key, loading);
  return loading;
}
