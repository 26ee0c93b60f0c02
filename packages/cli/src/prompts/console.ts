import { Keyboard } from "./keyboard.ts";
import { withCleanUp } from "../terminal/leave.ts";
import { LineInput } from "./line-input.ts";
import { stderr, stdout } from "../terminal/output.ts";
import type { Console } from "./questions.ts";

/** Runs `work` with somewhere to ask and tell, and leaves the terminal as it was. `--json` keeps standard output. */
export async function withConsole(
  { json, isQuiet }: { readonly json?: boolean; readonly isQuiet?: boolean },
  work: (console: Console) => Promise<void>,
): Promise<void> {
  const output = json ? stderr : stdout;
  // A quiet game leaves the terminal as it is, and reads nothing.
  const hasKeys = !isQuiet && process.stdin.isTTY && output.isTerminal;
  const input = hasKeys ? new Keyboard(output) : new LineInput(output);
  await withCleanUp(input.close.bind(input), () => work({ input, output }));
}
