import { syncBuiltinESMExports } from "node:module";
import { Foul } from "@parlour/bots/internal/seats";
import { exit } from "../failures/failures.ts";
import { failAwaited } from "./uncaught-errors.ts";

let hasConfined = false;

/**
 * Keeps the accidents of someone's module away from the command: what it prints goes to standard error, and it can't
 * end the process. This is no sandbox. The command itself writes and exits through references taken earlier.
 */
export function confine(): void {
  if (hasConfined) return;
  hasConfined = true;
  Object.defineProperty(process, "stdout", { get: () => process.stderr, configurable: true });
  process.exit = () => {
    throw new Foul("It called process.exit().");
  };
  // Node ends a crashed worker through this very function.
  process.once("exit", () => (process.exit = exit));
  process.on("beforeExit", failAwaited);
  syncBuiltinESMExports();
}

export function isConfined(): boolean {
  return hasConfined;
}
