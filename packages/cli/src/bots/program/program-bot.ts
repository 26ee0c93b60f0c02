import type { Attendant, GameStart, Strategy } from "@parlour/bots";
import { Foul } from "@parlour/bots/internal/seats";
import { ParlourError, type GameTypes } from "@parlour/core";
import { messageOf, quoted } from "@parlour/core/internal/basics";
import { split } from "shlex";
import { LONGEST_MOVE_TIME, overran } from "../move-time.ts";
import { Conversation, type TimeLimit } from "./conversation.ts";
import { ErrorLog } from "./error-log.ts";

const PROTOCOL = 1;
const TIME_TO_LOAD: TimeLimit = { milliseconds: 10_000, why: "It gave no name within ten seconds." };
const HOW_TO_BEGIN =
  'A program begins by printing a line such as {"name":"mine"}, and must flush its output after every line.';

export interface ProgramSettings {
  /** A move that takes longer, in milliseconds, forfeits its game. Default: no limit. */
  readonly moveTime?: number;
  /** Takes each line of the program's standard error, under its name. Default: it goes to ours. */
  readonly log?: (line: string) => void;
}

export type ProgramBot<T extends GameTypes = GameTypes> = Strategy<T> & {
  /** Closes the input of its processes, and waits for them to end. A later game starts another. */
  readonly close: () => Promise<void>;
};

/** The processes of one command. Each serves one seat at a time, game after game. */
class Program {
  readonly log: ErrorLog;
  readonly #words: readonly string[];
  readonly #moveLimit: TimeLimit | undefined;
  readonly #running = new Set<Conversation>();
  readonly #idle: Conversation[] = [];

  constructor(words: readonly string[], { moveTime, log = toStandardError }: ProgramSettings) {
    this.log = new ErrorLog(log);
    this.#words = words;
    this.#moveLimit = moveTime === undefined ? undefined : { milliseconds: moveTime, why: overran(moveTime) };
  }

  /** Starts the first process, and gives its name. */
  async introduce(): Promise<string> {
    const [conversation, name] = await this.#start();
    this.#idle.push(conversation);
    return name;
  }

  async attend(start: GameStart): Promise<Attendant> {
    let conversation: Conversation;
    try {
      conversation = this.#idle.pop() ?? (await this.#start())[0];
    } catch (error) {
      const foul = new Foul(`It didn't start afresh. ${messageOf(error)}`);
      return { choose: () => Promise.reject(foul), leave: () => undefined };
    }
    conversation.tell({ type: "start", protocol: PROTOCOL, ...start });
    return {
      choose: ({ view, moves, amount }) =>
        conversation.ask({ type: "turn", view, moves, amount }, "move", this.#moveLimit),
      leave: (end) => {
        conversation.tell({ type: "end", ...end });
        if (conversation.isOver) this.#running.delete(conversation);
        if (this.#running.has(conversation)) this.#idle.push(conversation);
      },
    };
  }

  async close(): Promise<void> {
    const closing = [...this.#running].map((conversation) => conversation.close());
    this.#running.clear();
    this.#idle.length = 0;
    await Promise.all(closing);
  }

  async #start(): Promise<[Conversation, name: string]> {
    const conversation = new Conversation(this.#words, this.log);
    this.#running.add(conversation);
    try {
      return [conversation, await conversation.ask(null, "name", TIME_TO_LOAD)];
    } catch (error) {
      this.#running.delete(conversation);
      await conversation.close();
      throw error;
    }
  }
}

/**
 * Starts a program, and gives it as a strategy once it has said its name. No shell interprets `command`, and quotes group its
 * words. It rejects with a `bad-bot` error if the program doesn't start. The program never outlives this process.
 */
export async function programBot<T extends GameTypes = GameTypes>(
  command: string,
  settings: ProgramSettings = {},
): Promise<ProgramBot<T>> {
  const { moveTime = 1 } = settings;
  if (!(moveTime >= 1 && moveTime <= LONGEST_MOVE_TIME))
    throw new ParlourError(
      "bad-argument",
      `moveTime is from 1 to ${LONGEST_MOVE_TIME} ms, not ${quoted(moveTime)}.`,
    );
  const program = new Program(wordsOf(command), settings);
  const name = await program.introduce().catch((error: unknown) => {
    program.log.showUnder(command);
    throw new ParlourError("bad-bot", `${command}: ${messageOf(error)} ${HOW_TO_BEGIN}`);
  });
  program.log.showUnder(name);
  const bot: ProgramBot = {
    name,
    attend: (start) => program.attend(start),
    choose: () => Promise.reject(new Foul("A program plays only in a game that it attends.")),
    close: () => program.close(),
  };
  // No type says which game a program plays, so the caller does.
  return bot as unknown as ProgramBot<T>;
}

function wordsOf(command: string): string[] {
  try {
    const words = split(command);
    if (words[0]) return words;
  } catch (error) {
    throw new ParlourError(
      "bad-argument",
      `The command ${quoted(command)} can't be read: ${messageOf(error)}.`,
    );
  }
  throw new ParlourError("bad-argument", "The command is empty.");
}

function toStandardError(line: string): void {
  process.stderr.write(`${line}\n`);
}
