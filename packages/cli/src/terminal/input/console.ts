import { withCleanUp } from "../shutdown.ts";
import { stderr, stdout, type Output } from "../output.ts";
import type { Input } from "./input.ts";
import { Keyboard } from "./keyboard.ts";
import { LineInput } from "./line-input.ts";

/** Where questions are asked and answered. */
export interface Console {
  readonly input: Input;
  readonly output: Output;
}

/** Runs `work` with somewhere to ask and tell, and leaves the terminal as it was. `--json` keeps standard output. */
export async function withConsole(
  { json, hasPeople = true }: { readonly json?: boolean; readonly hasPeople?: boolean },
  work: (console: Console) => Promise<void>,
): Promise<void> {
  const output = json ? stderr : stdout;
  // With only JSON to show, the terminal is left as it is, and nothing is read.
  const hasKeys = (hasPeople || !json) && process.stdin.isTTY && output.isTerminal;
  const input = hasKeys ? new Keyboard(output) : new LineInput(output);
  await withCleanUp(input.close.bind(input), () => work({ input, output }));
}
