import { Foul } from "@parlour/bots/internal/seats";
import split from "split2";
import type { ErrorLog } from "./error-log.ts";
import { startGroup, type ProcessGroup } from "./process-group.ts";

const LONGEST_LINE = 2 ** 20;
const TOO_LONG = "It printed a line of more than 1 MB.";
const LONGEST_QUOTE = 160;

/** How long a program has to finish once its input has closed, in milliseconds. */
const TIME_TO_FINISH = 1_000;

export interface TimeLimit {
  readonly milliseconds: number;
  /** The reason for the forfeit. */
  readonly why: string;
}

interface Question {
  readonly field: string;
  readonly resolve: (text: string) => void;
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
  readonly #process: ProcessGroup;
  #fault: string | undefined;
  #question: Question | undefined;
  #unsent = "";

  constructor(words: readonly string[], log: ErrorLog) {
    this.#process = startGroup(words);
    const { stdout, stderr, ended } = this.#process;
    log.follow(stderr);
    stdout
      .pipe(split({ maxLength: LONGEST_LINE }))
      .on("data", this.#hear)
      .on("error", () => {
        this.#fail(TOO_LONG);
      });
    void ended.then(this.#fail);
  }

  /** It goes with the next question if one comes at once, which spares the program a waking. */
  tell(message: object): void {
    if (this.#unsent === "") setImmediate(this.#send);
    this.#unsent += `${JSON.stringify(message)}\n`;
  }

  /** Gives the text in `field` of the program's next line, or rejects with a `Foul`. */
  ask(message: object | null, field: string, limit?: TimeLimit): Promise<string> {
    return new Promise((resolve, reject) => {
      const timer = limit && setTimeout(this.#fail, limit.milliseconds, limit.why);
      this.#question = { field, resolve, reject, timer };
      this.#process.hold(true);
      if (message) this.#unsent += `${JSON.stringify(message)}\n`;
      if (this.#fault === undefined) this.#send();
      else this.#fail(this.#fault);
    });
  }

  /** Closes the program's input, and soon ends it. An open question is never answered: a run that is stopped is no foul. */
  async close(): Promise<void> {
    const wasThinking = this.#takeQuestion() !== undefined;
    this.#send();
    this.#process.hold(true);
    this.#process.stdin.end();
    const timer = setTimeout(this.#fail, wasThinking ? 0 : TIME_TO_FINISH, "It was closed.");
    await this.#process.ended;
    clearTimeout(timer);
    this.#process.hold(false);
  }

  readonly #send = (): void => {
    if (this.#unsent !== "" && this.#process.stdin.writable) this.#process.stdin.write(this.#unsent);
    this.#unsent = "";
  };

  readonly #hear = (line: string): void => {
    // What it prints while it is closing harms nobody.
    if (this.#fault !== undefined || this.#process.stdin.writableEnded) return;
    const field = this.#question?.field;
    const text = field === undefined ? undefined : textIn(line, field);
    if (Buffer.byteLength(line) > LONGEST_LINE) this.#fail(TOO_LONG);
    else if (text === undefined) this.#fail(`It printed a stray line: ${excerptOf(line)}`);
    else this.#takeQuestion()?.resolve(text);
  };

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

function textIn(line: string, field: string): string | undefined {
  try {
    const value = (JSON.parse(line) as Record<string, unknown>)[field];
    return typeof value === "string" ? value : undefined;
  } catch {
    return undefined;
  }
}

function excerptOf(line: string): string {
  if (line.trim() === "") return "a blank one.";
  return line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line;
}
