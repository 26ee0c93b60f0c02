import { openInput } from "../terminal/input.ts";
import { stderr, stdout } from "../terminal/output.ts";
import type { Console } from "./questions.ts";

/** Runs `work` with somewhere to ask and tell, and leaves the terminal as it was. `--json` keeps standard output. */
export async function withConsole(
  { json, isQuiet }: { readonly json: boolean; readonly isQuiet: boolean },
  work: (console: Console) => Promise<void>,
): Promise<void> {
  const output = json ? stderr : stdout;
  const input = openInput(output, { wantsKeys: !isQuiet });
  try {
    await work({ input, output });
  } finally {
    input.close();
  }
}
