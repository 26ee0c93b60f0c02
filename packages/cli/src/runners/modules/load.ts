import { resolve } from "node:path";

export type Exports = Readonly<Record<string, unknown>>;

const loaded = new Map<string, Promise<Exports>>();

export function isModulePath(word: string): boolean {
  return /[/\\]|\.[cm]?[jt]s$/.test(word);
}

/** Runs a JavaScript or TypeScript file, once however often it is named. */
export function loadModule(path: string): Promise<Exports> {
  const file = resolve(path);
  const loading =
    loaded.get(file) ?? import("./run-module.ts").then(({ runModule }) => runModule(path, file));
  loaded.set(file, loading);
  return loading;
}
