import { capitalised } from "@parlour/core";
import { CommanderError } from "commander";
import { EXIT, failureOf, Quit, UsageError } from "./terminal/errors.ts";
import { commandIn, createProgram, run, withCommandFirst } from "./program.ts";
import { interruption, listenForInterrupts } from "./terminal/interrupt.ts";
import { isShuttingDown, shutDown } from "./terminal/shutdown.ts";
import { stderr, stdout } from "./terminal/output.ts";

const words = withCommandFirst(process.argv.slice(2));
const program = createProgram();

listenForInterrupts();
stdout.stream.once("error", stopWriting);
process.on("uncaughtException", (error) => {
  report(error);
  void shutDown();
});

void run(program, words)
  .catch((error: unknown) => {
    const isDone = error instanceof Quit || (error instanceof CommanderError && error.exitCode === 0);
    if (!isDone) report(error instanceof CommanderError ? asUsageError(error) : error);
  })
  .then(() => shutDown(interruption()));

function report(error: unknown): void {
  if (isShuttingDown()) return;
  const { message, exitCode } = failureOf(error);
  process.exitCode = exitCode;
  stderr.say(message, stderr.colours.red);
  if (exitCode !== EXIT.wrongCall) return;
  const command = commandIn(program, words) ?? program;
  const call = command === program ? "parlour" : `parlour ${command.name()}`;
  stderr.print([`Usage: ${call} ${command.usage()}`, "Add --help to see the options."]);
}

/** "error: unknown option '--x'\n(Did you mean --y?)" becomes a sentence like our own. */
function asUsageError({ message, code }: CommanderError): UsageError {
  if (code === "commander.help") return new UsageError("Name a command.");
  const [problem = "", suggestion = ""] = message.replace(/^error: /, "").split("\n");
  return new UsageError(`${capitalised(problem).replace(/\.?$/, ".")} ${suggestion.slice(1, -1)}`.trim());
}

/** A closed pipe means that the reader has what it wanted, as with `| head`. */
function stopWriting(error: NodeJS.ErrnoException): void {
  if (error.code !== "EPIPE") {
    stderr.say(`The output can't be written: ${error.message}`);
    process.exitCode = EXIT.badData;
  }
  void shutDown(interruption());
}
