import type { Strategy } from "@parlour/bots";
import { Foul } from "@parlour/bots/internal";
import { ParlourError, quoted, type GameTypes } from "@parlour/core";
import { messageOf } from "@parlour/core/internal";
import { LONGEST_MOVE_TIME } from "../move-time.ts";
import { wordsOf } from "./command-words.ts";
import { ErrorLog } from "./error-log.ts";
import { Program } from "./program.ts";

const LONGEST_QUOTE = 200;
const HOW_TO_BEGIN =
  'A program begins by printing a line such as {"name":"mine"}, and must flush its output after every line.';

export interface ProgramSettings {
  /** A move that takes longer, in milliseconds, forfeits its game. Default: no limit. */
  readonly moveTime?: number;
  /** Takes each line of the program's standard error, under its name. Default: it goes to ours. */
  readonly log?: (line: string) => void;
}

export type ProgramBot<T extends GameTypes = GameTypes> = Strategy<T> & {
  /** Closes the input of its processes, and gives them ten seconds to end. A later game starts another. */
  readonly close: () => Promise<void>;
};

export interface Hosting {
  /** What its standard error is shown under. Default: its own name. */
  readonly label?: string;
  /** Whether a process keeps to one seat, so that it never sees a deal from two sides. Default: true. */
  readonly keepsSeatsApart?: boolean;
}

export interface StartedProgram {
  readonly bot: ProgramBot;
  readonly program: Program;
}

/**
 * Starts a program, and gives it as a strategy once it has said its name. No shell interprets `command`, and quotes group its
 * words. It rejects with a `bad-bot` error if the program doesn't start. The program never outlives this process.
 */
export async function programBot<T extends GameTypes = GameTypes>(
  command: string,
  settings: ProgramSettings = {},
): Promise<ProgramBot<T>> {
  const { bot } = await startProgram(command, settings);
  // No type says which game a program plays, so the caller does.
  return bot as unknown as ProgramBot<T>;
}

/** The same, with the processes behind the strategy. */
export async function startProgram(
  command: string,
  { moveTime, log = toStandardError }: ProgramSettings,
  { label, keepsSeatsApart = true }: Hosting = {},
): Promise<StartedProgram> {
  if (moveTime !== undefined && !(moveTime >= 1 && moveTime <= LONGEST_MOVE_TIME))
    throw new ParlourError(
      "bad-argument",
      `moveTime is from 1 to ${LONGEST_MOVE_TIME} ms, not ${quoted(moveTime)}.`,
    );
  const errorLog = new ErrorLog(log);
  const program = new Program(wordsOf(command), errorLog, moveTime, keepsSeatsApart);
  const name = await program.introduce().catch((error: unknown) => {
    const { lastWords } = errorLog;
    errorLog.showUnder(label ?? command);
    // A labelled program's failure is read in a report, far from its standard error.
    const advice =
      label && lastWords ? `Its last words were: ${lastWords.trim().slice(0, LONGEST_QUOTE)}` : HOW_TO_BEGIN;
    throw new ParlourError("bad-bot", `${command}: ${messageOf(error)} ${advice}`);
  });
  errorLog.showUnder(label ?? name);
  const bot: ProgramBot = {
    name,
    attend: (start) => program.attend(start),
    choose: () => Promise.reject(new Foul("A program plays only in a game that it attends.")),
    close: () => program.close(),
  };
  return { bot, program };
}

function toStandardError(line: string): void {
  process.stderr.write(`${line}\n`);
}
