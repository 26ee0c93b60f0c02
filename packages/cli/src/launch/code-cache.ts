import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire, Module } from "node:module";
import { dirname } from "node:path";
import { Script } from "node:vm";

// Compiling would be half of the command's start-up, and Node 20 has no compile cache of its own.

/** A cache fits only the kind of Node that wrote it. */
export function cacheOf(file: string): string {
  return `${file}.${process.version}-${process.platform}-${process.arch}.cache`;
}

/** Compiles every function of a CommonJS file, and keeps the result beside it. */
export function writeCodeCache(file: string): void {
  const v8 = process.getBuiltinModule("node:v8");
  v8.setFlagsFromString("--no-lazy");
  const script = compile(file);
  // V8 would refuse a cache that was written under other flags.
  v8.setFlagsFromString("--lazy");
  writeFileSync(cacheOf(file), script.createCachedData());
}

/** Like `require`, from the cache if there is one. The file can't use `import()`, but those that it requires can. */
export function requireCached(file: string): void {
  const script = compile(file, existsSync(cacheOf(file)) ? readFileSync(cacheOf(file)) : undefined);
  const body = script.runInThisContext() as (...scope: unknown[]) => void;
  const [module, require] = [new Module(file), createRequire(file)];
  require.cache[file] = module;
  body(module.exports, require, module, file, dirname(file));
  module.loaded = true;
}

function compile(filename: string, cachedData?: Buffer): Script {
  return new Script(Module.wrap(readFileSync(filename, "utf8")), { filename, cachedData });
}
