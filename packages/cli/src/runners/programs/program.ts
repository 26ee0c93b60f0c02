import type { Attendant, GameStart, Policy, Turn } from "@parlour/bots";
import { drawing, Foul, isPolicy } from "@parlour/bots/internal";
import type { Seat } from "@parlour/core";
import { messageOf } from "@parlour/core/internal";
import { overran } from "../move-time.ts";
import { Conversation, TIME_TO_FINISH, type TimeLimit } from "./conversation.ts";
import type { ErrorLog } from "./error-log.ts";

const PROTOCOL = 1;
const TIME_TO_LOAD: TimeLimit = { milliseconds: 10_000, why: "It gave no name within ten seconds." };
const USUAL_CLOSING: TimeLimit = {
  milliseconds: TIME_TO_FINISH,
  why: "It was killed, since it was still running ten seconds after its input closed.",
};

/** How long a program with a move limit is watched after its first game, to see whether it exits. In milliseconds. */
const TIME_TO_SEE_EXIT = 1_000;

/** The processes of one command. Each serves one seat at a time, game after game, until it exits. */
export class Program {
  readonly #words: readonly string[];
  readonly #log: ErrorLog;
  readonly #moveLimit: TimeLimit | undefined;
  readonly #keepsSeatsApart: boolean;
  /** The seat that each process has played, if it may play no other. */
  readonly #seats = new WeakMap<Conversation, Seat>();
  readonly #running = new Set<Conversation>();
  readonly #idle: Conversation[] = [];
  /** Whether a process exits after its first game. Unknown until one has done so, or has been seen to stay. */
  #playsOneGame: boolean | undefined;

  constructor(
    words: readonly string[],
    log: ErrorLog,
    moveTime: number | undefined,
    keepsSeatsApart: boolean,
  ) {
    this.#keepsSeatsApart = keepsSeatsApart;
    this.#words = words;
    this.#log = log;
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
      conversation = await this.#seat(start, await this.#takeIdle(start.seat));
    } catch (foul) {
      return { choose: () => Promise.reject(foul as Foul), leave: () => undefined };
    }
    let answer: string | Policy | undefined;
    const ask = async ({ view, moves, amount, pick }: Turn, lastMove?: string): Promise<string | Policy> => {
      // A program that named its last move itself needn't be told of it.
      const played = lastMove === answer ? undefined : lastMove;
      const message = { type: "turn", view, moves, amount, pick, played };
      return (answer = await conversation.ask(message, moveOrPolicyIn, this.#moveLimit));
    };
    return {
      choose: drawing((turn, lastMove) =>
        ask(turn, lastMove).catch(async (foul: unknown) => {
          // It may have been exiting after its last game when this one began.
          if (!this.#dropIfExited(conversation)) throw foul;
          conversation = await this.#seat(start);
          return ask(turn, lastMove);
        }),
      ),
      leave: (end) => {
        conversation.tellEndOfGame({ type: "end", ...end });
        if (conversation.isOver) this.#running.delete(conversation);
        if (this.#running.has(conversation)) this.#idle.push(conversation);
      },
    };
  }

  async close(limit = USUAL_CLOSING): Promise<void> {
    const closing = [...this.#running].map((conversation) => conversation.close(limit));
    this.#running.clear();
    this.#idle.length = 0;
    await Promise.all(closing);
  }

  /** A program that exits after each game is waited for here, so that neither its exit nor its restart counts as thinking time. */
  async #takeIdle(seat: Seat): Promise<Conversation | undefined> {
    const place = this.#idle.findLastIndex((idle) => (this.#seats.get(idle) ?? seat) === seat);
    const [conversation] = place === -1 ? [] : this.#idle.splice(place, 1);
    if (conversation?.gamesPlayed === 1 && (this.#playsOneGame ?? this.#moveLimit)) {
      await conversation.awaitExit(this.#playsOneGame ? TIME_TO_FINISH : TIME_TO_SEE_EXIT);
      this.#playsOneGame = conversation.hasExitedBetweenGames;
    }
    return conversation && this.#dropIfExited(conversation) ? undefined : conversation;
  }

  #dropIfExited(conversation: Conversation): boolean {
    if (!conversation.hasExitedBetweenGames) return false;
    this.#running.delete(conversation);
    if (conversation.gamesPlayed === 1) this.#playsOneGame = true;
    return true;
  }

  /** Tells a process that a game starts: the `idle` one, or else a new one. */
  async #seat(start: GameStart, idle?: Conversation): Promise<Conversation> {
    try {
      const conversation = idle ?? (await this.#start())[0];
      if (this.#keepsSeatsApart) this.#seats.set(conversation, start.seat);
      conversation.tell({ type: "start", protocol: PROTOCOL, ...start });
      return conversation;
    } catch (error) {
      throw new Foul(`It didn't start afresh. ${messageOf(error)}`);
    }
  }

  async #start(): Promise<[Conversation, name: string]> {
    const conversation = new Conversation(this.#words, this.#log);
    this.#running.add(conversation);
    try {
      return [conversation, await conversation.ask(null, nameIn, TIME_TO_LOAD)];
    } catch (error) {
      this.#running.delete(conversation);
      await conversation.close(USUAL_CLOSING);
      throw error;
    }
  }
}

function nameIn({ name }: Record<string, unknown>): string | undefined {
  return typeof name === "string" ? name : undefined;
}

function moveOrPolicyIn({ move, policy }: Record<string, unknown>): string | Policy | undefined {
  if (typeof move === "string") return move;
  return isPolicy(policy) ? policy : undefined;
}
