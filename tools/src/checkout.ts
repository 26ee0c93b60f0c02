import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { format, resolveConfig } from "prettier";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a program and gives what it printed. If it fails, throws all that it said. */
export function run(program: string, words: readonly string[], cwd: string, input = ""): string {
  // What pnpm tells its scripts about this checkout must not reach an install outside it.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_package|npm_lifecycle|npm_config_user_agent|NODE_PATH)/.test(name),
    ),
  );
  const { status, stdout, stderr, error } = spawnSync(program, words, { cwd, input, env, encoding: "utf8" });
  if (status === 0) return stdout;
  throw new Error(`${[program, ...words].join(" ")} failed:\n${error?.message ?? stdout + stderr}`);
}

/** The built command, run from the root of the checkout. */
export function parlour(words: readonly string[]): string {
  return run(process.execPath, [join(ROOT, "packages/cli/bin/parlour.js"), ...words], ROOT);
}

/** JSON in the checkout's own layout. */
export async function formattedJson(value: object): Promise<string> {
  return format(JSON.stringify(value), { ...(await resolveConfig(import.meta.filename)), parser: "json" });
}
