import { Foul } from "@parlour/bots/internal";
import type { ErrorLog } from "./error-log.ts";
import { followLines } from "./output-lines.ts";
import { startGroup, type ProcessGroup } from "./process-group.ts";

const LONGEST_QUOTE = 160;

/** How long a program has to save its work and exit, in milliseconds. */
export const TIME_TO_FINISH = 10_000;

/** A process that exits closes its pipes a moment before we hear how it ended. In milliseconds. */
const TIME_TO_NOTICE_EXIT = 500;

export interface TimeLimit {
  readonly milliseconds: number;
  /** What is said of a program that passes it. */
  readonly why: string;
}

interface Question {
  /** Gives the answer in a line's JSON, or undefined if it holds none. */
  readonly read: (line: Record<string, unknown>) => unknown;
  readonly resolve: (answer: never) => void;
  readonly reject: (foul: Foul) => void;
  readonly timer: NodeJS.Timeout | undefined;
}

/**
 * JSON Lines to and from one process, which is ended at its first fault. A fault is told only as the answer to a
 * question, so the game that it costs doesn't depend on how soon it is noticed.
 */
export class Conversation {
  /** Whether a question has been answered with a fault. */
  isOver = false;
  /** How many games' ends it has been told of. */
  gamesPlayed = 0;
  readonly #process: ProcessGroup;
  readonly #log: ErrorLog;
  #fault: string | undefined;
  #question: Question | undefined;
  #unsent = "";
  #isBetweenGames = false;
  #isClosing = false;
  #hasExitedCleanly = false;

  constructor(words: readonly string[], log: ErrorLog) {
    this.#process = startGroup(words);
    this.#log = log;
    const { stdin, stdout, stderr, ended } = this.#process;
    log.follow(stderr);
    void followLines(stdout, this.#onLine, this.#reportFault);
    stdout.on("end", () => {
      this.#expectExit("It closed its output.");
    });
    stdin.on("error", () => {
      this.#expectExit("It closed its input.");
    });
    void ended.then(({ how, isClean }) => {
      this.#hasExitedCleanly = isClean && this.#fault === undefined && !this.#isClosing;
      this.#fail(how);
    });
  }

  /** Whether it has exited with code 0, and has answered nothing since a game ended. That is no fault. */
  get hasExitedBetweenGames(): boolean {
    return this.#hasExitedCleanly && this.#isBetweenGames;
  }

  /** It goes with the next question if one comes at once, so that the program wakes once for both. */
  tell(message: object): void {
    if (this.#unsent === "") setImmediate(this.#send);
    this.#unsent += `${JSON.stringify(message)}\n`;
  }

  tellEndOfGame(message: object): void {
    this.tell(message);
    this.#isBetweenGames = true;
    this.gamesPlayed++;
  }

  /** Gives what `read` finds in the program's next line, or rejects with a `Foul`. */
  ask<Answer>(
    message: object | null,
    read: (line: Record<string, unknown>) => Answer | undefined,
    limit?: TimeLimit,
  ): Promise<Answer> {
    return new Promise((resolve, reject) => {
      const timer = limit && setTimeout(this.#fail, limit.milliseconds, limit.why);
      this.#question = { read, resolve, reject, timer };
      this.#process.hold(true);
      if (message) this.#unsent += `${JSON.stringify(message)}\n`;
      if (this.#fault === undefined) this.#send();
      else this.#fail(this.#fault);
    });
  }

  /** Waits for the process to end by itself, but no longer than this. */
  async awaitExit(milliseconds: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await Promise.race([
      this.#process.ended,
      new Promise((resolve) => (timer = setTimeout(resolve, milliseconds))),
    ]);
    clearTimeout(timer);
  }

  /**
   * Closes the program's input, and kills it if it hasn't exited within `limit`. An open question is never answered: a run
   * that is stopped is no foul.
   */
  async close(limit: TimeLimit): Promise<void> {
    this.#takeQuestion();
    this.#send();
    this.#isClosing = true;
    this.#process.hold(true);
    this.#process.stdin.end();
    await this.awaitExit(limit.milliseconds);
    if (this.#fault === undefined && this.#process.isRunning()) this.#log.note(limit.why);
    this.#fail("It was closed.");
    await this.#process.ended;
    this.#process.hold(false);
  }

  readonly #send = (): void => {
    if (this.#unsent !== "" && this.#process.stdin.writable) this.#process.stdin.write(this.#unsent);
    this.#unsent = "";
  };

  readonly #onLine = (line: string): void => {
    const answer = this.#question && answerIn(line, this.#question);
    if (answer === undefined) {
      this.#reportFault(`It printed a stray line: ${excerptOf(line)}`);
    } else {
      this.#isBetweenGames = false;
      this.#takeQuestion()?.resolve(answer as never);
    }
  };

  /** Whatever it does after it was asked to close is no fault. */
  readonly #reportFault = (why: string): void => {
    if (!this.#isClosing) this.#fail(why);
  };

  /** A closed pipe is a fault unless the program exits soon. Between games it gets longer, since it may be saving its work. */
  #expectExit(why: string): void {
    const check = (): void => {
      if (this.#process.isRunning()) this.#reportFault(why);
    };
    setTimeout(check, this.#isBetweenGames ? TIME_TO_FINISH : TIME_TO_NOTICE_EXIT).unref();
  }

  readonly #fail = (why: string): void => {
    this.#fault ??= why;
    this.#process.kill();
    const question = this.#takeQuestion();
    if (!question) return;
    this.isOver = true;
    question.reject(new Foul(this.#fault));
  };

  #takeQuestion(): Question | undefined {
    const question = this.#question;
    if (!question) return undefined;
    this.#question = undefined;
    clearTimeout(question.timer);
    this.#process.hold(false);
    return question;
  }
}

function answerIn(line: string, { read }: Question): unknown {
  try {
    return read(JSON.parse(line) as Record<string, unknown>);
  } catch {
    return undefined;
  }
}

function excerptOf(line: string): string {
  if (line.trim() === "") return "a blank one.";
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
